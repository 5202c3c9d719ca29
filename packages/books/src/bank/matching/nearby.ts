import { addDays, type Context } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, between, inArray, like, or, sql } from "drizzle-orm";
import { linkedWhere } from "./load-linked";
import type { Linked, Matchable } from "./matchable";
import { mostDaysAhead } from "./sure";

const mostNearby = 200;

/** The transactions that have an amount, a name or a number in common with a document, the nearest in time first. */
export function transactionsNear(context: Context, document: Matchable): Promise<Linked[]> {
  const { issuedOn, gross, open, tip, paid, discount, recorded, partyKey, iban, references, receiptId } =
    document;
  const { amount, foreignAmount, bookedOn, memo } = transactions;
  const amounts = [
    gross,
    gross + tip,
    open,
    open - (discount?.amount ?? 0),
    -paid,
    ...recorded.map((one) => one.amount),
  ];
  const [word] = partyKey.split(" ");
  const hasAmount = or(inArray(amount, amounts), inArray(foreignAmount, amounts));
  const isAlike = or(
    hasAmount,
    word ? like(transactions.partyKey, `%${word}%`) : undefined,
    iban ? inArray(transactions.partyIban, [iban]) : undefined,
    ...references
      .flatMap((reference) => reference.match(/\d{4,}(?=\D*$)/) ?? [])
      .map((end) => like(memo, `%${end}%`)),
    sql`${transactions.id} in (select transaction_id from receipt_links where receipt_id = ${receiptId})`,
  );
  const period = issuedOn
    ? between(bookedOn, addDays(issuedOn, -mostDaysAhead), addDays(issuedOn, 365))
    : undefined;
  const by = sql`${hasAmount} is not true, abs(${bookedOn} - coalesce(${issuedOn}::date, current_date))`;
  return linkedWhere(context, and(period, isAlike), { count: mostNearby, by });
}
