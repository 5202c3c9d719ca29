import { type Cents, type Context, type Day, dayOf, sum } from "@prokura/core";
import { assets, invoices, rowsOf, transactions } from "@prokura/db";
import { eq, lte, sql } from "drizzle-orm";
import { among } from "../among";
import { grouped } from "../grouped";
import { loadTaxSettings } from "../taxes/settings/load";
import { loadAsset, loadAssets, stands } from "./load";
import { type Instalment, type Schedule, scheduleOf, totalOfAll } from "./schedule";
import type { ValuedAsset } from "./valuation";
import { type AssetYear, byYear } from "./years";

/** Its schedule with what the ledger has in place of what was due, and then what is still to come. */
export interface Course extends Schedule {
  booked: Instalment[];
}

function aheadIn({ instalments }: Schedule, { nextOn }: ValuedAsset): Instalment[] {
  return instalments.filter(({ day }) => nextOn && day >= nextOn);
}

export async function coursesOf(
  { tx }: Context,
  some: readonly ValuedAsset[],
  fiscalYearStart: number,
): Promise<(asset: ValuedAsset) => Course> {
  const rows = await rowsOf<Instalment & { id: string }>(
    tx,
    sql`select source_id as id, booked_on::text as day, -sum(amount)::float8 as amount
        from ledger_entries, lateral (select * from postings where entry_id = ledger_entries.id offset 0) postings
        where ${among(
          sql`source_id`,
          some.map(({ id }) => id),
        )} and kind = 'depreciation' and account = 'equipment'
        group by 1, 2 having sum(amount) <> 0 order by 1, 2`,
  );
  const posted = grouped(rows, ({ id }) => id);
  return (asset) => {
    const schedule = scheduleOf(asset, fiscalYearStart);
    const booked = asset.isExpensed ? schedule.instalments : (posted.get(asset.id) ?? []);
    return { ...schedule, booked, instalments: [...booked, ...aheadIn(schedule, asset)] };
  };
}

export const until = (some: readonly Instalment[], to: Day): Cents =>
  totalOfAll(some.filter(({ day }) => day <= to));

export function retiredBy({ disposedOn }: ValuedAsset, { retired }: Course, day: Day): Cents {
  return disposedOn && disposedOn <= day ? retired : 0;
}

export function bookValueOn(asset: ValuedAsset, course: Course, day: Day): Cents {
  return course.opensAt - until(course.booked, day) - retiredBy(asset, course, day);
}

/** What the months that are still to come will write off up to that day. */
export async function depreciationAhead(context: Context, to: Day): Promise<Cents> {
  const running = await loadAssets(context, lte(assets.nextOn, to));
  const { fiscalYearStart } = await loadTaxSettings(context);
  return sum(running.map((asset) => until(aheadIn(scheduleOf(asset, fiscalYearStart), asset), to)));
}

export interface ViewedAsset extends ValuedAsset {
  isResting: boolean;
  course: Course;
  bookValue: Cents;
  schedule: AssetYear[];
  /** The invoice or the transaction with its proceeds. */
  sale?: { number: string; path: string };
}

async function saleOf(
  { tx }: Context,
  { saleInvoiceId, saleTransactionId }: ValuedAsset,
): Promise<ViewedAsset["sale"]> {
  if (saleInvoiceId) {
    const [found] = await tx
      .select({ number: invoices.number })
      .from(invoices)
      .where(eq(invoices.id, saleInvoiceId));
    return { number: found?.number ?? "", path: `/invoices/${saleInvoiceId}` };
  }
  if (!saleTransactionId) return undefined;
  const [found] = await tx
    .select({ number: transactions.number })
    .from(transactions)
    .where(eq(transactions.id, saleTransactionId));
  return found && { number: `U-${found.number}`, path: `/bank/transactions/${saleTransactionId}` };
}

export async function viewAsset(context: Context, id: string): Promise<ViewedAsset> {
  const asset = await loadAsset(context, id);
  const { fiscalYearStart } = await loadTaxSettings(context);
  const course = (await coursesOf(context, [asset], fiscalYearStart))(asset);
  return {
    ...asset,
    isResting: !stands(asset),
    course,
    bookValue: bookValueOn(asset, course, dayOf(new Date())),
    schedule: byYear(course.opensAt, course.instalments, fiscalYearStart),
    sale: await saleOf(context, asset),
  };
}
