import { addDays, type Cents, type Context, sum } from "@prokura/core";
import { meantBy } from "../bank/outlays/names";
import { totalIn } from "../ledger/selection";
import { beginningOfBooks, sumsOver } from "../ledger/sums";
import type { Deed } from "./load";
import { gmbhCapital } from "./plan";
import { type Located, loadCapitalPayments, loadCosts } from "./records";
import { type CapitalPayment, type Cost, excessOf, grossOf } from "./rules";

/** Where capital and founding costs stand under a deed. */
export interface FoundingStanding {
  deed: Deed;
  paidIn: Cents;
  owed: Cents;
  /** Of the subscribed capital, what was to be paid at once. */
  calledUp: Cents;
  payments: Located<CapitalPayment>[];
  shareholders: { name: string; nominal: Cents; paid: Cents }[];
  /** Paid in by none of them by name. */
  unassigned: Cents;
  costs: (Located<Cost> & { gross: Cents; excess: Cents })[];
  borne: Cents;
  excess: Cents;
}

const total = (all: readonly { amount: Cents }[]): Cents => sum(all.map(({ amount }) => amount));

const isOnly = (one: unknown, all: readonly unknown[]): boolean => all.length === 1 && all[0] === one;

/** What is paid within so many days of the deed was asked for by it. */
const firstDays = 90;

function calledUpOf({ capital, dueAtOnce, notarisedOn }: Deed, payments: readonly CapitalPayment[]): Cents {
  // A UG's capital is due in full (§ 5a(2) GmbHG).
  if (capital < gmbhCapital.least) return capital;
  const paid = total(payments.filter(({ bookedOn }) => bookedOn <= addDays(notarisedOn, firstDays)));
  return dueAtOnce ?? Math.min(capital, Math.max(gmbhCapital.leastPaidIn, capital / 4, paid));
}

export async function standingOf(context: Context, deed: Deed): Promise<FoundingStanding> {
  const [payments, recorded] = [await loadCapitalPayments(context), await loadCosts(context)];
  const beyond = excessOf(recorded, deed.costCap, deed.shareholders);
  const costs = recorded.map((cost) => ({
    ...cost,
    gross: grossOf(cost),
    excess: total(beyond.filter((one) => one.cost === cost)),
  }));
  // With what earlier books hand over. The founding's own entries cancel out.
  const sums = await sumsOver(context, "booked", { from: beginningOfBooks, to: "2099-12-31" });
  const paidIn = 0 - totalIn(sums, { accounts: ["shareCapital", "capitalOwed"] });
  const shareholders = deed.shareholders.map((holder, _, { length }) => ({
    ...holder,
    paid:
      length === 1
        ? paidIn
        : total(payments.filter(({ party }) => isOnly(holder, meantBy(party, deed.shareholders)))),
  }));
  return {
    deed,
    paidIn,
    owed: Math.max(0, deed.capital - paidIn),
    calledUp: calledUpOf(deed, payments),
    payments,
    shareholders,
    unassigned: paidIn - sum(shareholders.map(({ paid }) => paid)),
    costs,
    borne: sum(costs.map(({ gross }) => gross)) - total(beyond),
    excess: total(beyond),
  };
}
