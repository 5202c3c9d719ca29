import type { Transaction } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { openBooks } from "./categorising-books";
import type { HeldOutCompany, LabelledPayment } from "./payments-held-out-types";

export interface Outcome {
  payment: LabelledPayment;
  row: Transaction;
  /** The company's first is 1. */
  month: number;
  /** Its payee had been paid, or had paid, in an earlier month. */
  isSeen: boolean;
  isSure: boolean;
  isRight: boolean;
}

/** Month by month, the job sorts what came in, and a person then checks it all. It never sees a label early. */
export async function replay(platform: Platform, company: HeldOutCompany): Promise<Outcome[]> {
  const books = await openBooks(platform, company);
  const months = [...new Set(company.payments.map(({ date }) => date.slice(0, 7)))];
  const [outcomes, seen]: [Outcome[], Set<string>] = [[], new Set()];
  for (const [at, month] of months.entries()) {
    const payments = company.payments.filter(({ date }) => date.startsWith(month));
    const first = await books.addNew(payments);
    await books.categorise();
    for (const row of await books.takeOut(first)) {
      const payment = payments[row.number - first] as LabelledPayment;
      const isRight =
        row.parts.length > 0 && row.parts.every(({ category }) => category === payment.category);
      outcomes.push({
        payment,
        row,
        month: at + 1,
        isSeen: seen.has(payment.payee),
        isSure: row.status === "booked",
        isRight,
      });
    }
    await books.addChecked(payments);
    for (const { payee } of payments) seen.add(payee);
  }
  return outcomes;
}
