import { type Context, type Day, refuse, refuseAsNotFound } from "@prokura/core";
import { matches, type Payment, payments, transactions } from "@prokura/db";
import { eq } from "drizzle-orm";
import { book, type Entry, standing } from "../../ledger/journal";
import type { NewPosting } from "../../ledger/open-item";
import { postMoney, postReduction, postReversal } from "../../ledger/rules";
import { addedUp, negated, totalOf } from "../../ledger/shares";
import { later } from "../../ledger/tax-days";
import { formatMoney } from "../../paper";
import { type Claim, claimOf, entryOn, type Issued } from "./claim";

export type NewPayment = Pick<Payment, "kind" | "paidOn" | "amount" | "euros"> &
  Partial<Pick<Payment, "method" | "note">>;

export function postingsFor(
  claim: Claim,
  { kind, paidOn: day, amount, euros, method }: NewPayment,
): NewPosting[] {
  if (kind === "cashDiscount" || kind === "writeOff") {
    return postReduction(claim, {
      account: kind === "writeOff" ? "badDebts" : "cashDiscounts",
      day,
      original: amount,
    });
  }
  const account = method === "cash" ? "cash" : "moneyInTransit";
  return postMoney(claim, { account, day, amount: euros, original: amount });
}

/** `amount` and `open` are both negative for a refund. */
export function requireWithin(amount: number, open: number, currency: string): void {
  if (amount * open > 0 && Math.abs(amount) <= Math.abs(open)) return;
  const [given, most] = [amount, amount * open > 0 ? open : 0].map((one) =>
    formatMoney(Math.abs(one), currency),
  );
  refuse(
    "moreThanOpen",
    {
      de: `${given} ist mehr als offen ist (${most}). Erfassen Sie höchstens den offenen Betrag; was darüber hinausgeht, gehört nicht zu dieser Rechnung.`,
      en: `${given} is more than is open (${most}). Record at most what is open; anything beyond that does not belong to this invoice.`,
    },
    { field: "amount" },
  );
}

async function store(
  context: Context,
  invoice: Issued,
  payment: NewPayment,
  lines: NewPosting[],
  reversed?: Entry,
): Promise<string> {
  const { tx, actor } = context;
  const { kind, paidOn, amount, euros, method, note } = payment;
  const id = crypto.randomUUID();
  const keys = { id, companyId: actor.companyId, invoiceId: invoice.id, reversesId: reversed?.paymentId };
  await tx.insert(payments).values({ ...keys, kind, paidOn, amount, euros, method, note });
  await book(
    context,
    { ...entryOn(invoice), kind, bookedOn: paidOn, paymentId: id, reversesId: reversed?.id },
    lines,
  );
  return id;
}

/** Returns the payment's id. */
export async function recordPayment(context: Context, invoice: Issued, payment: NewPayment): Promise<string> {
  const claim = await claimOf(context, invoice);
  requireWithin(payment.amount, totalOf(claim.open).original, invoice.currency);
  return store(context, invoice, payment, postingsFor(claim, payment));
}

/** Money that the client paid has gone back, as after a returned direct debit, and is owed again. */
export async function recordReturn(context: Context, invoice: Issued, refund: NewPayment): Promise<string> {
  const claim = await claimOf(context, invoice);
  const paid = addedUp([...claim.billed, ...negated(claim.open)]);
  requireWithin(0 - refund.amount, totalOf(paid).original, invoice.currency);
  return store(context, invoice, refund, postingsFor({ ...claim, open: paid }, refund));
}

async function requireUnmatched({ tx }: Context, { id }: Payment): Promise<void> {
  const [matched] = await tx
    .select({ number: transactions.number })
    .from(matches)
    .innerJoin(transactions, eq(transactions.id, matches.transactionId))
    .where(eq(matches.paymentId, id));
  if (!matched) return;
  refuse("paymentMatched", {
    de: `Dieser Zahlung ist der Umsatz U-${matched.number} zugeordnet. Heben Sie zuerst diese Zuordnung auf.`,
    en: `Transaction U-${matched.number} is matched to this payment. Take that match away first.`,
  });
}

/** Without `from`, as a mistake: on its own day, and with the clearing that it led to. */
export async function reversePayment(
  context: Context,
  claim: Claim,
  entry: Entry,
  from?: Day,
): Promise<void> {
  const [found] = await context.tx
    .select()
    .from(payments)
    .where(eq(payments.id, entry.paymentId ?? refuseAsNotFound()));
  const payment = found ?? refuseAsNotFound();
  await requireUnmatched(context, payment);
  const reversal = { ...opposite(payment), paidOn: later(payment.paidOn, from) };
  await store(context, claim.invoice, reversal, postReversal(entry.postings, from), entry);
  if (from) return;
  for (const { id, kind, bookedOn, postings } of standing(claim.entries)) {
    if (kind !== "clearing" || id < entry.id) continue;
    await book(
      context,
      { ...entryOn(claim.invoice), kind, bookedOn, reversesId: id },
      postReversal(postings),
    );
  }
}

export function opposite(payment: NewPayment): NewPayment {
  return { ...payment, amount: 0 - payment.amount, euros: 0 - payment.euros };
}
