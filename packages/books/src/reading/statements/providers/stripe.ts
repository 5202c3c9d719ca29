import { addDays, type Cents, type Day, dayOf, Refusal } from "@prokura/core/pure";
import type { Movement } from "@prokura/db";
import { atLine } from "@prokura/services/tables";
import { signed } from "../cents";
import { unreadable } from "../faults";
import { finishEntry } from "../finish-entry";
import type { StatementEntry } from "../statement";
import { centsWith, figureOf } from "../table/amounts";
import { datePartOf, dayInColumn } from "../table/dates";
import type { Plan } from "../table/entry";
import type { Row } from "../table/rows";
import { cellAt, columnFinder, columnsAt, type Dialect } from "./dialect";

/** By `reporting_category` or `type`. Others, such as those of Connect, Issuing and Capital, are left to a person. */
const movements: [Movement, RegExp][] = [
  ["sale", /^(charge|payment)$/],
  [
    "refund",
    /^((payment_)?(failure_)?refund|refund_failure|(charge|payment)_failure|(partial_capture|payment)_reversal|dispute(_reversal)?)$/,
  ],
  ["fee", /^((stripe_(fx_)?|tax_)?fee|network_cost)$/],
  [
    "transfer",
    /^(payout.*|topup.*|currency_conversion|reserved_funds|risk_reserved_funds|reserve_(hold|release)|payment_network_reserve_.*)$/,
  ],
];

function movementOf(kind: string, { memo = "", bankReference = "" }: StatementEntry): Movement | undefined {
  const type = kind.toLowerCase().replaceAll(" ", "_");
  const isDispute = /^d[pu]_/.test(bankReference) || /chargeback|dispute/i.test(memo);
  if (type === "adjustment" && isDispute) return /\bfee\b/i.test(memo) ? "fee" : "refund";
  return movements.find(([, pattern]) => pattern.test(type))?.[0];
}

const paymentsWarning = {
  de: "Der Export „Zahlungen“ enthält keine Auszahlungen, Anfechtungen und Monatsgebühren, und je Zahlung nur die Summe ihrer Erstattungen. Vollständig ist der Export aller Transaktionen des Guthabens.",
  en: "The payments export has no payouts, disputes or monthly fees, and only the sum of each payment's refunds. The export of all balance transactions is complete.",
};

/** A sale at 23:30 UTC on the last of a month belongs to the next month's return. */
function germanDay(day: Day, stamp: string): Day {
  const [, hour, half] = /[T ](\d\d?):\d\d(?::\d\d)? ?(pm)?/i.exec(stamp) ?? [];
  // A spreadsheet keeps the time as the fraction of a day.
  const fraction = /^\d{5}[.,](\d+)$/.exec(stamp)?.[1];
  const hours = fraction
    ? Math.floor(Number(`0.${fraction}`) * 24 + 1e-4)
    : Number(hour) + (half && hour !== "12" ? 12 : 0);
  if (hours >= 23) return addDays(day, 1);
  return hours === 22 ? dayOf(new Date(`${day}T22:00Z`)) : day;
}

function centsAt(row: Row, index: number, { marks }: Plan): Cents | undefined {
  const text = cellAt(row, index);
  if (!text) return undefined;
  const figure = figureOf(text);
  const cents = figure && centsWith(figure, marks.amount);
  if (cents === undefined) throw new Refusal([unreadable(row.line, "amount", text)]);
  return cents;
}

function refuseUndatedRefund({ line }: Row): never {
  const message = {
    de: "Die Erstattung hat kein Datum. Exportieren Sie bei Stripe alle Transaktionen des Guthabens, oder die Zahlungen mit allen Spalten.",
    en: "The refund has no date. At Stripe, export all balance transactions, or the payments with all columns.",
  };
  throw new Refusal([atLine(line, { code: "refundUndated", message })]);
}

/** The balance history, the itemized reports, and the dashboard's exports of payments and of payouts. */
export function stripeDialect(headings: string[], samples: string[][]): Dialect | undefined {
  const at = columnFinder(headings);
  const [id, kind] = [at("id", "balancetransactionid", "payoutid"), at("reportingcategory", "type")];
  const hasIds = samples.some((cells) => /^(txn|ch|py|pi|po|re)_\w/.test(cells[id] ?? ""));
  if (!hasIds && at("reportingcategory") < 0) return undefined;
  const arrival = at("arrivaldateutc", "arrivaldate", "effectiveatutc", "effectiveat");
  const available = arrival < 0 ? at("availableonutc", "availableon") : arrival;
  const created = at("createdutc", "createddateutc", "created", "createddate");
  const [refunded, refundedOn] = [
    at("convertedamountrefunded", "amountrefunded"),
    at("refundeddateutc", "refundeddate"),
  ];
  const isPayments = refunded >= 0 || (kind < 0 && arrival < 0);
  const isPayouts = !isPayments && arrival >= 0 && at("source", "sourceid") < 0;
  const [net, captured, status] = [at("net"), at("captured"), at("payoutstatus", "status")];
  const isConverted = at("convertedamount") >= 0;
  const date = created < 0 ? available : created;
  const customer = ["customername", "cardname", "customerdescription", "customeremail"].map((name) =>
    at(name),
  );

  function dayAt(row: Row, index: number, { dateOrder }: Plan): Day | undefined {
    const stamp = cellAt(row, index);
    const day = dayInColumn(datePartOf(stamp), dateOrder);
    return day && /utc/i.test(headings[index] ?? "") ? germanDay(day, stamp) : day;
  }

  /** Stripe gives a fee without a minus, and one that it pays back with one. */
  function feeOf(entry: StatementEntry, row: Row, plan: Plan): Cents | undefined {
    const fee = centsAt(row, plan.cells.indexOf("fee"), plan) ?? 0;
    const isSigned = centsAt(row, net, plan) === entry.amountCents + fee;
    return (isSigned ? fee : 0 - fee) || undefined;
  }

  function refundOf(charge: StatementEntry, row: Row, plan: Plan): StatementEntry[] {
    const cents = centsAt(row, refunded, plan);
    if (!cents) return [];
    const date = dayAt(row, refundedOn, plan) ?? refuseUndatedRefund(row);
    const { feeCents: _, foreign, ...same } = charge;
    const original = foreign && centsAt(row, at("amountrefunded"), plan);
    const converted = foreign && original ? { foreign: { ...foreign, amountCents: 0 - original } } : {};
    const refund = { movement: "refund", bookingText: "refund", isRunningTotal: true } as const;
    return [{ ...same, ...converted, ...refund, date, amountCents: 0 - cents }];
  }

  return {
    warning: isPayments ? paymentsWarning : undefined,
    columns: () =>
      columnsAt(headings.length, {
        date,
        amount: at("convertedamount", "gross", "amount"),
        currency: at("convertedcurrency", "currency"),
        fee: at("fee", "fees"),
        foreignAmount: isConverted ? at("amount") : at("customerfacingamount"),
        foreignCurrency: isConverted ? at("currency") : at("customerfacingcurrency"),
        party: customer,
        memo: [at("description"), at("invoicenumber")],
        bookingText: isPayments || isPayouts ? -1 : kind,
        status: isPayments || isPayouts ? status : -1,
        bankReference: at("source", "sourceid", "payoutid", "id", "balancetransactionid"),
      }),
    statusOf(row) {
      // In the balance, `pending` only says that the money cannot be paid out yet.
      if (!isPayments && !isPayouts) return "booked";
      const said = cellAt(row, status).toLowerCase();
      if (/^(blocked|incomplete|requires_)/.test(said)) return "declined";
      if (/^(false|falsch)$/i.test(cellAt(row, captured)))
        return /fail|cancel/.test(said) ? "declined" : "withoutEffect";
      return /succeeded|disput|in.transit/.test(said) ? "booked" : undefined;
    },
    entriesOf(read, row, plan) {
      const bookingText = isPayouts ? "payout" : isPayments ? "charge" : read.bookingText;
      const movement = movementOf(bookingText ?? "", read);
      // A payout is dated as the bank will have it, on which all of Stripe's exports agree.
      const arrivedOn = /^payout$/i.test(bookingText ?? "") ? dayAt(row, available, plan) : undefined;
      const party = customer.map((index) => cellAt(row, index)).find(Boolean) ?? "Stripe";
      const isOut = isPayouts && cellAt(row, kind) !== "payout_reversal";
      const entry = finishEntry({
        ...read,
        provider: "Stripe",
        ...{ party, bookingText, movement, feeCents: feeOf(read, row, plan) },
        date: arrivedOn ?? dayAt(row, date, plan) ?? read.date,
        amountCents: isPayouts ? signed(read.amountCents, isOut) : read.amountCents,
      });
      return isPayments ? [entry, ...refundOf(entry, row, plan)] : [entry];
    },
  };
}
