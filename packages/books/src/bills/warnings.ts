import { addDays, type Context, type Text } from "@prokura/core";
import { type Bill, bills, matches, transactions, type Vendor } from "@prokura/db";
import { and, between, eq, gte, inArray, isNull, ne, notExists, or } from "drizzle-orm";
import { transactionLine } from "../bank/transactions/words";
import { cashDiscountOn } from "./cash-discount";
import { billNumber } from "./find";

/** Monthly bills of one amount lie further apart. */
const daysApart = 10;

/** Where both bear a number, that decides. */
async function twinWarnings({ tx }: Context, bill: Bill): Promise<Text[]> {
  const [twin] = await tx
    .select()
    .from(bills)
    .where(
      and(
        eq(bills.vendorId, bill.vendorId),
        ne(bills.id, bill.id),
        eq(bills.gross, bill.gross),
        between(bills.issuedOn, addDays(bill.issuedOn, -daysApart), addDays(bill.issuedOn, daysApart)),
        bill.reference ? isNull(bills.reference) : undefined,
      ),
    )
    .limit(1);
  if (!twin) return [];
  const [own, other] = [billNumber(bill), billNumber(twin)];
  return [
    {
      de: `${own} gleicht ${other}: derselbe Lieferant, derselbe Betrag, etwa dasselbe Datum. Ist es dieselbe Rechnung, löschen Sie eine.`,
      en: `${own} is like ${other}: the same vendor and amount, and about the same date. If it is the same bill, delete one.`,
    },
  ];
}

/** Money that has gone to the vendor since, and is matched to nothing. */
async function paidWarnings({ tx, actor }: Context, bill: Bill, vendor: Vendor): Promise<Text[]> {
  const iban = bill.iban ?? vendor.iban;
  const [found] = await tx
    .select()
    .from(transactions)
    .where(
      and(
        eq(transactions.companyId, actor.companyId),
        inArray(transactions.amount, [-bill.open, cashDiscountOn(bill, bill.issuedOn) - bill.open]),
        eq(transactions.currency, bill.currency),
        gte(transactions.bookedOn, bill.issuedOn),
        or(eq(transactions.partyKey, vendor.nameKey), iban ? eq(transactions.partyIban, iban) : undefined),
        notExists(tx.select().from(matches).where(eq(matches.transactionId, transactions.id))),
      ),
    )
    .limit(1);
  if (!found) return [];
  const [own, line] = [billNumber(bill), transactionLine(found)];
  return [
    {
      de: `${own} ist vielleicht schon bezahlt. Auf dem Kontoauszug steht: ${line}.`,
      en: `${own} may have been paid already. The statement has: ${line}.`,
    },
  ];
}

/** Signs that paying the bill would pay twice. */
export async function doubleWarnings(context: Context, bill: Bill, vendor: Vendor): Promise<Text[]> {
  if (bill.open === 0) return [];
  return [...(await twinWarnings(context, bill)), ...(await paidWarnings(context, bill, vendor))];
}
