import type { Cents } from "@prokura/core";
import { type SQL, sql } from "drizzle-orm";
import { allOf, arrayOf, within } from "../../invoices/list/conditions";
import { amountIn, looksLikeMoney } from "../../invoices/list/search";
import { type TransactionFilter, transactionViews } from "./filter";
import { isSinceStart } from "./since-start";
import { patternOf } from "./word-pattern";

export function hasStatus({ status }: Pick<TransactionFilter, "status">): SQL | undefined {
  return status === "all"
    ? undefined
    : sql`status = any(${arrayOf(transactionViews[status].statuses, "text")})`;
}

/** What the kept sums can tell too, but for the status. */
export function plainConditions(companyId: string, filter: TransactionFilter): SQL {
  const { account, direction, category } = filter;
  return allOf(
    sql`company_id = ${companyId}`,
    within(sql`booked_on`, filter),
    account && sql`account_id = ${account.id}`,
    direction && (direction === "out" ? sql`amount < 0` : sql`amount >= 0`),
    category && sql`parts @> ${JSON.stringify([{ category }])}::text::jsonb`,
  );
}

/** What only the rows themselves can tell. */
export function rowConditions({ search, least, most, lacksReceipt }: TransactionFilter): SQL | undefined {
  const conditions = [
    search ? searchFor(search) : undefined,
    (least ?? most) === undefined ? undefined : amountBetween(least ?? 0, most ?? Number.MAX_SAFE_INTEGER),
    lacksReceipt ? sql`id in (select transaction_id from missing_receipts where ${isSinceStart})` : undefined,
  ];
  return conditions.some(Boolean) ? allOf(...conditions) : undefined;
}

function amountBetween(least: Cents, most: Cents): SQL {
  return sql`(amount between ${least} and ${most} or amount between ${0 - most} and ${0 - least})`;
}

const mostWords = 6;

/** A number or an amount is found in an index. Words are looked for in each row of the period. */
function searchFor(typed: string): SQL {
  const [, prefix, number] = /^(u[- ]?)?(\d{1,9})$/i.exec(typed) ?? [];
  const hasNumber = number ? sql`number = ${Number(number)}` : sql`false`;
  if (prefix) return hasNumber;
  const amount = amountIn(typed);
  const hasAmount = amount === undefined ? sql`false` : sql`amount in (${amount}, ${0 - amount})`;
  if (amount !== undefined && looksLikeMoney(typed)) return hasAmount;

  const compact = typed.replace(/\s/g, "").toUpperCase();
  const hasIban = /^[A-Z]{2}\d\d[A-Z\d]+$/.test(compact)
    ? sql`strpos(party_iban, ${compact}) > 0`
    : sql`false`;
  const words = typed.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word));
  const text = sql`concat_ws(' ', party, memo, note, booking_text, party_iban)`;
  const found = words.slice(0, mostWords).map((word) => sql`${text} ~ ${patternOf(word)}`);
  return sql`(${hasNumber} or ${hasAmount} or ${hasIban} or ${found.length > 0 ? allOf(...found) : sql`false`})`;
}
