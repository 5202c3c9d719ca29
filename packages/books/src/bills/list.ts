import { type Cents, type Context, type Day, dayOf } from "@prokura/core";
import { type Bill, type BillTransfer, bills, billTransfers, vendors } from "@prokura/db";
import { and, asc, desc, eq, gte, inArray, lte, or, type SQL, sql } from "drizzle-orm";
import { patternOf } from "../bank/list/word-pattern";
import { readPosition, refuseAsUnknownPage, writePosition } from "../invoices/list/position";
import { isUnpaid } from "./find";
import { standingTransfers } from "./transfers/standing";
import { type BillStanding, standingOfBill } from "./words";

export const billViews = {
  open: { de: "Offen", en: "Open" },
  overdue: { de: "Überfällig", en: "Overdue" },
  draft: { de: "Nicht bestätigt", en: "Not confirmed" },
  paid: { de: "Bezahlt", en: "Paid" },
  all: { de: "Alle", en: "All" },
};

export type BillView = keyof typeof billViews;

export interface BillFilter {
  status: BillView;
  vendorId?: string;
  /** Of the bill's date. */
  from?: Day;
  to?: Day;
  search?: string;
  after?: string;
}

export interface ListedBill extends Bill {
  vendor: string;
  transfer?: BillTransfer;
  standing: BillStanding;
}

/** Neither collected nor in a transfer, so that it waits for a person. */
export const awaitsTransfer = sql`(${isUnpaid} and ${bills.open} > 0 and not ${bills.isCollected} and not exists (
  select from ${billTransfers} made where made.bill_id = "bills".id and not made.is_released))`;

function viewsOn(today: Day): Record<BillView, SQL> {
  return {
    open: isUnpaid,
    overdue: sql`(${awaitsTransfer} and ${bills.dueOn} < ${today})`,
    draft: eq(bills.status, "draft"),
    paid: eq(bills.status, "paid"),
    all: sql`true`,
  };
}

function narrowed({ tx, actor }: Context, { vendorId, from, to, search }: BillFilter): SQL | undefined {
  const number = /^(?:ER[ -]?)?(\d{1,9})$/i.exec(search ?? "")?.[1];
  const mentions = (text: string): SQL | undefined =>
    or(
      number ? eq(bills.number, Number(number)) : undefined,
      sql`strpos(lower(concat_ws(' ', ${bills.reference}, ${bills.note})), lower(${text})) > 0`,
      inArray(
        bills.vendorId,
        tx
          .select({ id: vendors.id })
          .from(vendors)
          .where(sql`${vendors.name} ~ ${patternOf(text)}`),
      ),
    );
  return and(
    eq(bills.companyId, actor.companyId),
    vendorId ? eq(bills.vendorId, vendorId) : undefined,
    from ? gte(bills.issuedOn, from) : undefined,
    to ? lte(bills.issuedOn, to) : undefined,
    search ? mentions(search) : undefined,
  );
}

function positionIn(after: string): SQL {
  const position = readPosition(after);
  if (!("day" in position) || !/^\d{1,9}$/.test(position.number)) refuseAsUnknownPage();
  return sql`(${position.day}::date, ${position.number}::int)`;
}

/** What is unpaid comes in the order in which it falls due, and all else newest first. */
export async function readBills(
  context: Context,
  filter: BillFilter,
  pageSize: number,
): Promise<{ bills: ListedBill[]; next?: string }> {
  const today = dayOf(new Date());
  const isByDue = filter.status !== "paid" && filter.status !== "all";
  const day = isByDue ? sql`coalesce(${bills.dueOn}, ${bills.issuedOn})` : sql`${bills.issuedOn}`;
  const [order, beyond] = isByDue ? [asc, sql`>`] : [desc, sql`<`];
  const isOnPage = filter.after
    ? sql`(${day}, ${bills.number}) ${beyond} ${positionIn(filter.after)}`
    : undefined;
  const rows = await context.tx
    .select({
      bill: bills,
      vendor: sql<string>`(select name from ${vendors} vendor where vendor.id = "bills".vendor_id)`,
      day: sql<Day>`${day}::text`,
    })
    .from(bills)
    .where(and(narrowed(context, filter), viewsOn(today)[filter.status], isOnPage))
    .orderBy(order(day), order(bills.number))
    .limit(pageSize + 1);
  const [page, last] = [rows.slice(0, pageSize), rows.length > pageSize ? rows[pageSize - 1] : undefined];
  const transfers = await standingTransfers(
    context,
    page.map(({ bill }) => bill.id),
  );
  return {
    bills: page.map(({ bill, vendor }) => {
      const transfer = transfers.get(bill.id);
      return { ...bill, vendor, transfer, standing: standingOfBill(bill, transfer, today) };
    }),
    next: last && writePosition({ day: last.day, number: String(last.bill.number) }),
  };
}

export interface BillTotal {
  count: number;
  /** By currency, since a bill has no value in euros before it has a rate or is paid. */
  amounts: { currency: string; amount: Cents }[];
}

/** Of all pages: what is open on the filter's bills, or what they came to. */
export async function totalOfBills(
  context: Context,
  filter: BillFilter,
  of: "open" | "gross",
): Promise<BillTotal> {
  const rows = await context.tx
    .select({
      currency: bills.currency,
      count: sql<number>`count(*)::int`,
      amount: sql`sum(${bills[of]})`.mapWith(Number),
    })
    .from(bills)
    .where(and(narrowed(context, filter), viewsOn(dayOf(new Date()))[filter.status]))
    .groupBy(bills.currency)
    .orderBy(sql`${bills.currency} <> 'EUR'`, bills.currency);
  return {
    count: rows.reduce((total, { count }) => total + count, 0),
    amounts: rows.map(({ currency, amount }) => ({ currency, amount })),
  };
}

/** The page that shows the same, below the company's address. */
export function billListPath({ status, vendorId, from, to, search, after }: BillFilter): string {
  const query = Object.entries({ status, vendor: vendorId, from, to, q: search, after });
  return `/bills?${new URLSearchParams(query.filter((entry): entry is [string, string] => Boolean(entry[1])))}`;
}
