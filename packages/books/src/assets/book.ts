import { type Context, type Day, dayOf } from "@prokura/core";
import { type Asset, assets, ledgerEntries } from "@prokura/db";
import { and, eq, lte, type SQL, sql } from "drizzle-orm";
import { among } from "../among";
import { grouped } from "../grouped";
import { type AnyEntry, entriesWhere, standing, type Unbooked } from "../ledger/journal";
import { rebookSources } from "../ledger/rebook";
import { loadLock } from "../periods/closed";
import { openFrom } from "../periods/lock";
import { loadTaxSettings } from "../taxes/settings/load";
import { claimsWhere, isOnPurchases, loadAssets, stands } from "./load";
import {
  type AssetEntry,
  caughtUp,
  postAddition,
  postDepreciation,
  postDisposal,
  postInvoicedSale,
} from "./rules";
import { type Schedule, scheduleOf } from "./schedule";
import type { ValuedAsset } from "./valuation";
import { assetNumber } from "./words";

const assetsAtOnce = 100;

/** What its own entries have to write off. */
export function postedSchedule(asset: ValuedAsset, fiscalYearStart: number): Schedule {
  const schedule = scheduleOf(asset, fiscalYearStart);
  return stands(asset) && !asset.isExpensed
    ? schedule
    : { ...schedule, opensAt: 0, instalments: [], retired: 0 };
}

export async function entriesOfSales(
  context: Context,
  sold: readonly Asset[],
): Promise<Map<string | null, AnyEntry[]>> {
  const ids = sold.flatMap(({ saleInvoiceId }) => saleInvoiceId ?? []);
  const entries = ids.length > 0 ? await entriesWhere(context, among(ledgerEntries.invoiceId, ids)) : [];
  return grouped(entries, ({ invoiceId }) => invoiceId);
}

async function rebookSome(context: Context, ids: readonly string[], today: Day): Promise<void> {
  const found = new Map((await loadAssets(context, among(assets.id, ids))).map((one) => [one.id, one]));
  const { fiscalYearStart } = await loadTaxSettings(context);
  const firstOpen = openFrom(await loadLock(context));
  const isDepreciation = sql`${among(ledgerEntries.sourceId, ids)} and ${eq(ledgerEntries.kind, "depreciation")}`;
  const booked = grouped(
    firstOpen ? standing(await entriesWhere(context, isDepreciation)) : [],
    ({ sourceId }) => sourceId,
  );
  const sales = await entriesOfSales(context, [...found.values()]);
  const next: { id: string; day?: Day }[] = [];

  function entriesFor(asset: ValuedAsset): AssetEntry[] {
    const schedule = postedSchedule(asset, fiscalYearStart);
    const due = schedule.instalments
      .filter(({ day }) => day <= today)
      .map((one) => postDepreciation(asset, one));
    next.push({ id: asset.id, day: schedule.instalments[due.length]?.day });
    return [
      ...postAddition(asset, schedule),
      ...caughtUp(due, booked.get(asset.id) ?? [], firstOpen),
      ...postDisposal(asset, schedule.retired),
      ...postInvoicedSale(sales.get(asset.saleInvoiceId) ?? [], asset.disposalValue),
    ];
  }

  const wanted = ids.flatMap((sourceId): Unbooked[] => {
    const [asset, earlier = []] = [found.get(sourceId), booked.get(sourceId)];
    const { voucher = "", party } = asset
      ? { voucher: assetNumber(asset), party: asset.name }
      : (earlier[0] ?? {});
    return (asset ? entriesFor(asset) : caughtUp([], earlier, firstOpen)).map(
      ({ kind, bookedOn, postings }) => ({
        kind,
        bookedOn,
        postings,
        sourceId,
        voucher,
        party,
        currency: "EUR",
      }),
    );
  });
  await rebookSources(context, ids, wanted);
  await context.tx.execute(
    sql`update assets set next_on = given.day
        from json_to_recordset(${JSON.stringify(next)}::text::json) as given (id uuid, day date)
        where assets.id = given.id and next_on is distinct from given.day`,
  );
}

/** Brings the ledger in line with these assets, up to today's month. Takes deleted ones too. */
export async function rebookAssets(
  context: Context,
  ids: readonly string[],
  today: Day = dayOf(new Date()),
): Promise<void> {
  const distinct = [...new Set(ids)];
  for (let from = 0; from < distinct.length; from += assetsAtOnce)
    await rebookSome(context, distinct.slice(from, from + assetsAtOnce), today);
}

async function idsWhere({ tx, actor }: Context, where?: SQL): Promise<string[]> {
  const rows = await tx
    .select({ id: assets.id })
    .from(assets)
    .where(and(eq(assets.companyId, actor.companyId), where))
    .orderBy(assets.number);
  return rows.map(({ id }) => id);
}

export async function rebookAllAssets(context: Context): Promise<void> {
  await rebookAssets(context, await idsWhere(context));
}

/** After any write: the pool and what was brought forward go by the fiscal year and the start date. */
export async function keepAssets(context: Context): Promise<void> {
  const isMoved = sql`exists (select from changes where company_id = ${context.actor.companyId}
    and revision = ${context.revision} and table_name in ('openings', 'tax_settings'))`;
  await rebookAssets(
    context,
    await idsWhere(context, sql`${isMoved} and (method = 'pool' or origin = 'earlier')`),
  );
}

export async function depreciateUntil(context: Context, today: Day): Promise<void> {
  await rebookAssets(context, await idsWhere(context, lte(assets.nextOn, today)), today);
}

/** After these transactions or bills have been rebooked. */
export async function followPurchases(context: Context, ids: readonly string[]): Promise<void> {
  const claims = await claimsWhere(context, isOnPurchases(ids));
  await rebookAssets(
    context,
    claims.map(({ assetId }) => assetId),
  );
}

/** After these invoices have been paid, credited or cancelled. */
export async function followSales(context: Context, ids: readonly string[]): Promise<void> {
  await rebookAssets(context, await idsWhere(context, among(assets.saleInvoiceId, ids)));
}
