import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { type Account, bills, type Category, type Part, rowsOf, transactions, vendors } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { among } from "../among";
import { grouped } from "../grouped";
import { includedTax, worthOf } from "../ledger/part-shares";
import { type Amounts, totalOf } from "../ledger/shares";

interface Posted extends Amounts {
  id: string;
  account: Account;
  ownAccountId: string | null;
  /** By a bill's payments, which is its cash discount. */
  isByPayment: boolean;
}

/** A transaction or a bill, with what it has in the ledger. */
export interface Purchase {
  id: string;
  kind: "transaction" | "bill";
  /** U-12 or ER-3. */
  number: string;
  party: string;
  /** When the thing came, as far as its record says. */
  day: Day;
  bookedOn: Day;
  path: string;
  /** As its record has them: a transaction's are negative for money spent. */
  parts: Part[];
  posted: Posted[];
}

/** Those that still exist. */
export async function loadPurchases({ tx }: Context, ids: readonly string[]): Promise<Purchase[]> {
  if (ids.length === 0) return [];
  const paid = await tx.select().from(transactions).where(among(transactions.id, ids));
  const billed = await tx
    .select({ bill: bills, party: vendors.name })
    .from(bills)
    .innerJoin(vendors, eq(vendors.id, bills.vendorId))
    .where(among(bills.id, ids));
  const sums = await rowsOf<Posted>(
    tx,
    sql`select coalesce(transaction_id, bill_id) as id, account, own_account_id as "ownAccountId",
          kind = 'billPayment' as "isByPayment", sum(amount)::float8 as amount, sum(original)::float8 as original
        from ledger_entries, lateral (select * from postings where entry_id = ledger_entries.id offset 0) postings
        where ${among(sql`transaction_id`, ids)} or ${among(sql`bill_id`, ids)}
        group by 1, 2, 3, 4 having sum(amount) <> 0 order by 1, 2, 3, 4`,
  );
  const posted = grouped(sums, ({ id }) => id);
  const found: Omit<Purchase, "posted">[] = [
    ...paid.map(({ id, number, party, memo, taxedOn, bookedOn, parts }) => ({
      id,
      kind: "transaction" as const,
      number: `U-${number}`,
      party: party || memo || "",
      day: taxedOn ?? bookedOn,
      bookedOn,
      path: `/bank/transactions/${id}`,
      parts,
    })),
    ...billed.map(({ bill: { id, number, suppliedOn, issuedOn, parts }, party }) => ({
      id,
      kind: "bill" as const,
      number: `ER-${number}`,
      party,
      day: suppliedOn ?? issuedOn,
      bookedOn: issuedOn,
      path: `/bills/${id}`,
      parts,
    })),
  ];
  return found
    .map((one) => ({ ...one, posted: posted.get(one.id) ?? [] }))
    .sort((one, other) => one.day.localeCompare(other.day) || one.number.localeCompare(other.number));
}

/** What it has put on the account, before and after its cash discount. */
export function postedTo({ posted }: Purchase, account: Account): { billed: Cents; cost: Cents } {
  const lines = posted.filter((line) => line.account === account);
  return {
    billed: totalOf(lines.filter(({ isByPayment }) => !isByPayment)).amount,
    cost: totalOf(lines).amount,
  };
}

/** In euros and without VAT, whether or not that is deducted. Money spent is positive. */
export function netOf({ kind, posted }: Purchase, parts: readonly Part[]): Cents {
  const net = sum(parts.map((part) => part.amount - includedTax(part)));
  const owed = posted.find(
    ({ account, isByPayment }) => !isByPayment && ["bank", "cash", "payables"].includes(account),
  );
  const spent = kind === "bill" ? net : 0 - net;
  return owed?.original ? worthOf(spent, owed) : spent;
}

export function partsIn({ parts }: Pick<Purchase, "parts">, category: Category): Part[] {
  return parts.filter((part) => part.category === category);
}

/** "U-12 · Rechnerhaus" */
export function purchaseName({ number, party }: Pick<Purchase, "number" | "party">): string {
  return [number, party].filter(Boolean).join(" · ");
}
