import { addDays, type Cents, type Day, dayOf, fold, sum } from "@prokura/core";
import { usualPaymentDays } from "../../../paper";
import type { Entered } from "../form";
import type { StatedPayment } from "../stated";
import type { Reader } from "./amounts";
import type { Cells, Row } from "./cells";

export type Status = "draft" | "cancelled" | "partlyPaid" | "open" | "paid";

/** The first that fits counts. */
const statuses: [Status, RegExp][] = [
  ["draft", /entwurf|draft/],
  ["cancelled", /storn|cancel|void/],
  ["partlyPaid", /teil|partial|partly/],
  [
    "open",
    /^(nein|no|n|0|false|falsch)$|unbez|nicht|unpaid|not paid|offen|open|fallig|faellig|due|mahn|ausstehend|pending|sent|sendet|versand|festgeschrieben|gestellt|issued/,
  ],
  [
    "paid",
    /^(ja|yes|j|y|x|1|ok|true|wahr|✓|✔)$|zahlt|paid|beglichen|ausgeglichen|erledigt|erhalten|verrechnet|settled/,
  ],
];

export function statusIn(row: Row, cells: Cells): Status | undefined {
  const text = fold(cells.raw(row, "status"));
  if (!text) return undefined;
  const known = {
    de: "kein bekannter Status wie „offen“ oder „bezahlt“",
    en: "not a known status such as “open” or “paid”",
  };
  return statuses.find(([, words]) => words.test(text))?.[0] ?? cells.refuseCell(row, "status", known);
}

function assumedDay({ issuedOn, dueOn }: Entered, { questions }: Reader): Day | undefined {
  const answer = questions.answer("paidDay");
  if (answer === "none" || !issuedOn) return undefined;
  return answer === "issuedOn"
    ? issuedOn
    : [dueOn ?? addDays(issuedOn, usualPaymentDays), dayOf(new Date())].sort()[0];
}

const unsigned = (cents?: Cents): Cents | undefined => cents && Math.abs(cents);

function paymentIn(row: Row, values: Entered, reader: Reader): StatedPayment[] {
  const { cells } = reader;
  const [status, day] = [statusIn(row, cells), cells.day(row, "paidOn")];
  const [stated, open] = [unsigned(cells.cents(row, "paid")), unsigned(cells.cents(row, "open"))];
  const amount = stated || undefined;
  const isPartlyOpen = open !== undefined && open < (values.gross ?? 0) && status !== "cancelled";
  if (!(amount || isPartlyOpen || status === "paid" || status === "partlyPaid" || (day && stated !== 0)))
    return [];
  if (!amount && open === undefined && (status === "partlyPaid" || status === "open")) {
    cells.refuseCell(row, "status", {
      de: "mit einer Zahlung genannt, deren Betrag fehlt",
      en: "stated with a payment whose amount is missing",
    });
  }
  const paidOn = day ?? assumedDay(values, reader);
  if (!paidOn) return [];
  const method = /^(bar(zahlung)?|kasse|cash)$/i.test(cells.raw(row, "method")) ? "cash" : "transfer";
  const [euros, cashDiscount] = [unsigned(cells.cents(row, "paidEuros")), status === "paid" || open === 0];
  return [{ paidOn, isDayAssumed: !day, amount, euros, leaves: open, method, cashDiscount }];
}

/** A payment that stands beside each line of its invoice counts once. Only the last can leave a cash discount. */
export function paymentsIn(rows: Row[], values: Entered, reader: Reader): StatedPayment[] {
  const all = rows.flatMap((row) => paymentIn(row, values, reader));
  const distinct = [...new Map(all.map((one) => [`${one.paidOn} ${one.amount}`, one])).values()];
  const total = (some: StatedPayment[]): Cents => sum(some.map(({ amount }) => amount ?? Infinity));
  const isRepeated =
    distinct.length < all.length &&
    (total(all) > (values.gross ?? 0) || reader.questions.answer("equalPayments") === "once");
  return (isRepeated ? distinct : all)
    .sort((one, other) => one.paidOn.localeCompare(other.paidOn))
    .map((one, at, { length }) => ({ ...one, cashDiscount: one.cashDiscount && at === length - 1 }));
}
