import type { Cents } from "@prokura/core/pure";
import type { Chart } from "@prokura/db";
import { specialAccounts } from "../../chart/standard";
import { percentOf, scale } from "../../paper/rounding";
import type { Booking, Due, Line } from "./entry";
import type { Place } from "./numbering";

/** BU-Schlüssel by tax case and rate. */
const taxKeys: Partial<Record<NonNullable<Line["taxCase"]>, Record<number, number>>> = {
  domestic: { 19: 3, 7: 2 },
  purchase: { 19: 9, 7: 8 },
  boughtEuGoods: { 19: 19, 7: 18 },
  boughtEuService: { 19: 506 },
  boughtForeignService: { 19: 511 },
};

export const otherKeys = { reverseChargeUndeducted: 95, notAutomatic: 40 };

export function taxKeyOf({ taxCase, rate }: Line): number | undefined {
  return taxKeys[taxCase ?? "exempt"]?.[rate ?? 0];
}

/** The rows for one net, and what DATEV posts beside that net when it reads them. */
export interface Taxed {
  bookings: Booking[];
  alongside: Pick<Line, "account" | "amount">[];
}

interface Sides {
  chart: Chart;
  place: Place;
  against: number;
}

/** DATEV takes the tax out of the gross. Where that would give another net, the gross is the one that gives ours. */
function grossFor(net: Cents, tax: Cents, rate: number): Cents {
  return net + (scale(net + tax, [rate], [100 + rate]) === tax ? tax : percentOf(net, rate));
}

export function taxedBookings(net: Due, tax: Due | undefined, { chart, place, against }: Sides): Taxed {
  const { amount, taxCase, dueOn } = net;
  const rate = net.rate ?? 0;
  const key = place.isAutomatic ? undefined : taxKeyOf(net);
  const booking: Booking = { amount, account: place.number, against, key, dueOn, taxCase };
  if (rate === 0) return { bookings: [booking], alongside: [] };
  if (taxCase === "domestic" || taxCase === "purchase") {
    const gross = grossFor(amount, tax?.amount ?? 0, rate);
    const account = taxCase === "domestic" ? "outputVat" : "inputVat";
    return { bookings: [{ ...booking, amount: gross }], alongside: [{ account, amount: gross - amount }] };
  }

  // The buyer owes the tax, so the row is net. Who may not deduct it bears it as a cost.
  const owed = percentOf(amount, rate);
  const isDeducted = tax?.account === "inputVat" || owed === 0;
  const alongside: Taxed["alongside"] = [
    { account: isDeducted ? "inputVat" : net.account, amount: owed },
    { account: "outputVat", amount: 0 - owed },
  ];
  if (isDeducted) return { bookings: [booking], alongside };
  if (taxCase !== "boughtEuGoods")
    return { bookings: [{ ...booking, key: otherKeys.reverseChargeUndeducted }], alongside };
  const through = specialAccounts[rate === 7 ? "undeductedEuGoods7" : "undeductedEuGoods19"].numbers[chart];
  const onward = { amount: 0 - amount - owed, account: through, against: place.number };
  return {
    bookings: [
      { ...booking, account: through, key: undefined },
      { ...onward, key: otherKeys.notAutomatic },
    ],
    alongside,
  };
}
