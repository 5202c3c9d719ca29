import type { Cents, Context } from "@prokura/core";
import { bankAccounts, missingReceipts, type Transaction, transactions } from "@prokura/db";
import { eq, inArray, sql } from "drizzle-orm";
import { writePosition } from "./position";

/** The payment of an invoice or a bill. */
export interface Paid {
  matchId: string;
  /** The document's. */
  currency: string;
  kind: "invoice" | "bill";
  id: string;
  number: string;
  party: string;
  /** In the transaction's currency, and with its sign. */
  amount: Cents;
}

export interface Proof {
  id: string;
  number: number;
  title: string;
  /** It belongs to a bill that the transaction pays, and is not linked itself. */
  isOfBill: boolean;
}

export interface ListedTransaction extends Transaction {
  account: string;
  pays: Paid[];
  receipts: Proof[];
  /** In euros. Null unless it lacks a receipt. */
  taxAtStake: Cents | null;
}

export interface Page {
  transactions: ListedTransaction[];
  /** The `after` of the following page. */
  next?: string;
}

const pays = sql<Paid[]>`to_json(array(
  select paid from (
    select matches.id as "matchId", matches.amount,
      case when payment_id is null then 'bill' else 'invoice' end as kind, coalesce(invoices.id, bills.id) as id,
      coalesce(invoices.currency, bills.currency) as currency,
      coalesce(invoices.number, 'ER-' || bills.number) as number,
      coalesce((select name from clients where id = client_id), (select name from vendors where id = vendor_id)) as party
    from matches
      left join invoices on invoices.id = (select invoice_id from payments where id = payment_id)
      left join bills on bills.id = (select bill_id from bill_payments where id = bill_payment_id)
    where transaction_id = transactions.id order by number
  ) paid))`;

const receipts = sql<Proof[]>`to_json(array(
  select proof from (
    select id, number, coalesce(merchant, file_name) as title, bool_and(is_of_bill) as "isOfBill"
    from (
      select receipt_id, false as is_of_bill from receipt_links where transaction_id = transactions.id
      union all
      select (select receipt_id from bills where id = (select bill_id from bill_payments where id = bill_payment_id)), true
      from matches where transaction_id = transactions.id
    ) linked join receipts on id = receipt_id
    group by id order by number
  ) proof))`;

/** In the order of `ids`, with what each is linked to. */
export async function listed({ tx }: Context, ids: readonly string[]): Promise<ListedTransaction[]> {
  if (ids.length === 0) return [];
  const { inputTax: taxAtStake, transactionId } = missingReceipts;
  const rows = await tx
    .select({ transaction: transactions, account: bankAccounts.name, pays, receipts, taxAtStake })
    .from(transactions)
    .innerJoin(bankAccounts, eq(bankAccounts.id, transactions.accountId))
    .leftJoin(missingReceipts, eq(transactionId, transactions.id))
    .where(inArray(transactions.id, ids));
  const byId = new Map(
    rows.map(({ transaction, ...links }) => [transaction.id, { ...transaction, ...links }]),
  );
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** `ids` holds one more than `size` where another page follows. */
export async function pageOf(context: Context, ids: readonly string[], size: number): Promise<Page> {
  const shown = await listed(context, ids.slice(0, size));
  const last = ids.length > size ? shown.at(-1) : undefined;
  return { transactions: shown, next: last && writePosition(last) };
}
