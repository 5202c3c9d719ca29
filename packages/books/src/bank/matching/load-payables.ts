import { addDays, type Cents, type Context, type Day } from "@prokura/core";
import { type Bill, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { cashDiscountOn, type Discounted } from "../../bills/cash-discount";
import { percentOf } from "../../paper";
import { canBook, loadTaxStatus } from "../transactions/parts";
import { partyKeyOf } from "../transactions/party-key";
import type { Linked, Matchable } from "./matchable";

export async function asJson<Row>({ tx }: Context, query: SQL): Promise<Row[]> {
  const rows = await rowsOf<{ found: Row }>(tx, sql`select to_json(found) as found from (${query}) found`);
  return rows.map(({ found }) => found);
}

/** One parameter however many they are. */
export function among(values: readonly (string | number)[], type: "uuid" | "bigint"): SQL {
  return sql`any (${`{${[...new Set(values)]}}`}::text::${sql.raw(type)}[])`;
}

// Payments by transfer, with the euros that no transaction covers. They have the statement's sign.
const invoiceMoney = sql`select id, invoice_id as owner, company_id, paid_on, amount, euros,
    euros - coalesce((select sum(coalesce(matches.euros, matches.amount)) from matches where payment_id = payments.id), 0) as waiting
  from payments where method = 'transfer' and reverses_id is null
    and not exists (select from payments reversal where reversal.reverses_id = payments.id)`;
const billMoney = sql`select id, bill_id as owner, company_id, paid_on, -amount as amount, -euros as euros,
    -euros - coalesce((select sum(coalesce(matches.euros, matches.amount)) from matches where bill_payment_id = bill_payments.id), 0) as waiting
  from bill_payments where method = 'transfer'`;

function recordedFor(owner: SQL, money: SQL): SQL {
  return sql`to_json(array(select payment from (
    select id, paid_on as "paidOn", round(amount::numeric * waiting / euros) as amount, waiting as euros
    from (${money}) money where owner = ${owner} and waiting <> 0 order by paid_on, id) payment))`;
}

type Stored = Omit<Matchable, "kind" | "partyKey" | "discount" | "tip" | "needsPerson"> & { issuedOn: Day };

async function invoicesWith(context: Context, ids: SQL): Promise<Matchable[]> {
  const rows = await asJson<Stored & { percent: number | null; days: number | null }>(
    context,
    sql`select invoices.id, invoices.number, clients.name as party, issued_on as "issuedOn", due_on as "dueOn", currency, gross,
        array(select number from invoices other where other.id = invoices.id or other.id = invoices.replaces_id
          or other.corrects_id = invoices.id and other.number is not null) as "references",
        case when "isWrittenOff" then settled.lost else open end as open, "isWrittenOff", settled.paid,
        paper -> 'exchangeRate' as rate, paper -> 'cashDiscountPercent' as percent, paper -> 'cashDiscountDays' as days,
        ${recordedFor(sql`invoices.id`, invoiceMoney)} as recorded, null as iban, false as "isCollected", null as "receiptId"
      from invoices join clients on clients.id = client_id, cast(status = 'writtenOff' and open = 0 as boolean) "isWrittenOff",
        lateral (select sum(amount) filter (where kind = 'writeOff') as lost,
          coalesce(sum(amount) filter (where kind in ('payment', 'refund')), 0) as paid
          from payments where invoice_id = invoices.id) settled
      where invoices.id in (${ids}) and invoices.number is not null and corrects_id is null
      order by issued_on, invoices.number`,
  );
  return rows.map(({ percent, days, ...row }) => ({
    ...row,
    kind: "invoice",
    partyKey: partyKeyOf(row.party),
    discount:
      percent && days && row.open > 0
        ? { amount: Math.min(row.open, percentOf(row.gross, percent)), until: addDays(row.issuedOn, days) }
        : null,
    tip: 0,
    needsPerson: row.isWrittenOff,
  }));
}

type StoredBill = Stored & Discounted & Pick<Bill, "status" | "parts"> & { isDoubted: boolean | null };

async function billsWith(context: Context, ids: SQL): Promise<Matchable[]> {
  const rows = await asJson<StoredBill>(
    context,
    sql`select bills.id, 'ER-' || bills.number as number, vendors.name as party, coalesce(bills.iban, vendors.iban) as iban,
        array_remove(array['ER-' || bills.number, reference], null) as "references", issued_on as "issuedOn", due_on as "dueOn",
        currency, exchange_rate as rate, gross, open, status, parts, is_collected as "isCollected", receipt_id as "receiptId",
        cash_discount_until as "cashDiscountUntil", cash_discount_percent as "cashDiscountPercent", false as "isWrittenOff",
        (select coalesce(-sum(amount), 0) from bill_payments where bill_id = bills.id) as paid,
        (select 'rates' = any (unsure) from receipts where receipts.id = receipt_id) as "isDoubted",
        ${recordedFor(sql`bills.id`, billMoney)} as recorded
      from bills join vendors on vendors.id = vendor_id where bills.id in (${ids}) order by issued_on, bills.number`,
  );
  const tax = rows.some(({ status }) => status === "draft") ? await loadTaxStatus(context) : undefined;
  return rows.map((bill) => {
    const { status, parts, isDoubted, cashDiscountUntil: until, cashDiscountPercent, ...row } = bill;
    const discount: Cents = until ? cashDiscountOn(bill, until) : 0;
    const isUndecided = isDoubted || parts.some(({ category }) => tax && !canBook(tax, category));
    return {
      ...row,
      kind: "bill",
      partyKey: partyKeyOf(row.party),
      gross: 0 - row.gross,
      open: 0 - row.open,
      discount: until && discount ? { amount: -discount, until } : null,
      tip: 0,
      needsPerson: status === "draft" && isUndecided,
    };
  });
}

/** Invoices and bills, in the order of `ids`. */
export async function loadPayables(context: Context, ids: readonly string[]): Promise<Matchable[]> {
  const given = sql`select unnest(${`{${ids}}`}::text::uuid[])`;
  const found = [...(await invoicesWith(context, given)), ...(await billsWith(context, given))];
  return found.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** The first and the last day of some transactions, moved outwards. */
export function daysAround(some: readonly Linked[], before: number, after: number): [Day, Day] {
  const days = some.map(({ bookedOn }) => bookedOn).sort();
  return [addDays(days[0] ?? "", -before), addDays(days.at(-1) ?? "", after)];
}

/** What these may pay. A settled one whose total or payment has the same amount is among them, since a memo may name it. */
export async function payablesAround(context: Context, some: readonly Linked[]): Promise<Matchable[]> {
  const [[yearBefore, until], [recently]] = [daysAround(some, 365, 60), daysAround(some, 45, 0)];
  const isOurs = sql`company_id = ${context.actor.companyId}`;
  const amounts = some.flatMap(({ rest }) => [rest, -rest]);
  const idsIn = (table: SQL, isUnsettled: SQL, money: SQL): SQL =>
    sql`select id from ${table} where ${isOurs} and (${isUnsettled}) and issued_on <= ${until}
      union select id from ${table} where ${isOurs} and gross = ${among(amounts, "bigint")}
        and issued_on between ${yearBefore} and ${until}
      union select owner from (${money}) money where ${isOurs} and paid_on >= ${recently}
        and (waiting <> 0 or amount = ${among(amounts, "bigint")})`;
  return [
    ...(await invoicesWith(
      context,
      idsIn(sql`invoices`, sql`status in ('open', 'writtenOff') or open < 0`, invoiceMoney),
    )),
    ...(await billsWith(context, idsIn(sql`bills`, sql`status in ('draft', 'open')`, billMoney))),
  ];
}
