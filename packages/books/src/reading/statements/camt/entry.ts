import { type Day, Refusal, sum } from "@prokura/core/pure";
import { unreadable } from "../faults";
import { finishEntry } from "../finish-entry";
import { referenceOf } from "../identifiers";
import type { Section } from "../sections";
import type { StatementEntry } from "../statement";
import { all, at, type Element, textAt } from "./elements";
import { addPayment, foreignIn } from "./payment";
import { centsIn, dayIn, signedAs } from "./values";

/** `Sts` up to version 6, `Sts/Cd` since. */
export function statusOf(element: Element): string {
  return textAt(element, "Sts", "Cd") ?? textAt(element, "Sts", "Prtry") ?? textAt(element, "Sts") ?? "BOOK";
}

export function readEntry(element: Element, section: Section, createdOn: Day | undefined): StatementEntry {
  const valueDate = dayIn(at(element, "ValDt"));
  const date = dayIn(at(element, "BookgDt")) ?? valueDate ?? createdOn;
  if (!date) throw new Refusal([unreadable(element.line, "date")]);
  const amount = at(element, "Amt");
  const status = statusOf(element);
  const payments = [element, ...all(element, "NtryDtls")].flatMap((parent) => all(parent, "TxDtls"));
  const entry: StatementEntry = {
    date,
    valueDate,
    amountCents: signedAs(element, centsIn(amount, element.line)),
    currency: amount?.currency ?? (section.currency || "EUR"),
    pending: status !== "BOOK",
    status,
    detailCount: payments.length,
    account: section.id,
    bookingText: textAt(element, "AddtlNtryInf"),
    bankReference: referenceOf(textAt(element, "AcctSvcrRef")),
  };
  entry.foreign = foreignIn(element, entry);
  const isReversal = /^(true|1)$/.test(textAt(element, "RvslInd") ?? "");
  const [first] = payments;
  if (payments.length > 1) return finishEntry(asBatch(entry, payments, isReversal));
  if (first) addPayment(entry, first, isReversal);
  // Some banks say all they know in the booking text.
  if (!entry.memo && !entry.party) entry.memo = entry.bookingText;
  return finishEntry(entry);
}

/** The amount of the entry is the truth: its payments are given only where they add up to it. */
function asBatch(entry: StatementEntry, payments: Element[], isReversal: boolean): StatementEntry {
  const details = payments.map((payment) => {
    const amount = [
      at(payment, "Amt"),
      ...["TxAmt", "InstdAmt"].map((kind) => at(payment, "AmtDtls", kind, "Amt")),
    ].find((one) => one?.currency === entry.currency);
    const cents = amount ? centsIn(amount, payment.line) : Number.NaN;
    const amountCents = at(payment, "CdtDbtInd")
      ? signedAs(payment, cents)
      : cents * Math.sign(entry.amountCents);
    const own = {
      ...entry,
      amountCents,
      bankReference: undefined,
      foreign: undefined,
      detailCount: undefined,
    };
    return finishEntry(addPayment(own, payment, isReversal));
  });
  const names = [...new Set(details.flatMap(({ party }) => party ?? []))];
  const addsUp = sum(details.map(({ amountCents }) => amountCents)) === entry.amountCents;
  return {
    ...entry,
    party: names.length === 1 ? names[0] : undefined,
    memo: names.slice(0, 5).join(", ") + (names.length > 5 ? ", …" : "") || entry.bookingText,
    details: addsUp ? details : undefined,
  };
}
