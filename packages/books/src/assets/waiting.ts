import { type Cents, type Context, type Day, formatDay, sum, type Text, verbatim } from "@prokura/core";
import { type AssetPurchase, rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { undivided } from "../categories";
import { grouped } from "../grouped";
import { formatMoney } from "../paper/money";
import { scale } from "../paper/rounding";
import { pathWith } from "../path-with";
import { fiscalYearOf } from "../reports/scope";
import type { Caution } from "../reports/sheet";
import { loadTaxSettings } from "../taxes/settings/load";
import { currentLimits, limitsOn } from "./law";
import { loadAssets, stands } from "./load";
import { loadPurchases, netOf, type Purchase, partsIn, postedTo, purchaseName } from "./purchases";
import type { ValuedAsset } from "./valuation";
import { registerPath } from "./words";

/** What a purchase has on one account and in no asset. */
export interface Unclaimed {
  purchase: Purchase;
  account: AssetPurchase["account"];
  amount: Cents;
}

export interface Stock {
  fiscalYearStart: number;
  /** Those that stand. */
  assets: ValuedAsset[];
  /** Never depreciated, or expensed though the law forbids it, until it is made an asset. */
  waiting: Unclaimed[];
  /** Expensed at once, and dear enough to be listed (§ 6(2) sentence 4 EStG). */
  listed: Unclaimed[];
}

/** A tenth of the limit, since the ledger has only the business share. */
const leastListed: Cents = currentLimits.listed / 10;

async function equipmentPurchases(context: Context, leastExpensed: Cents): Promise<Purchase[]> {
  const rows = await rowsOf<{ id: string }>(
    context.tx,
    sql`select distinct coalesce(transaction_id, bill_id) as id
        from postings, lateral (select transaction_id, bill_id from ledger_entries where id = entry_id offset 0) entry
        where company_id = ${context.actor.companyId} and account in ('equipment', 'smallEquipment')
          and (account = 'equipment' or amount > ${leastExpensed}) and coalesce(transaction_id, bill_id) is not null`,
  );
  return loadPurchases(
    context,
    rows.map(({ id }) => id),
  );
}

/** A purchase that was refunded in full never becomes an asset. */
function withoutReturns(unclaimed: readonly Unclaimed[]): Unclaimed[] {
  const alike = grouped(unclaimed, ({ purchase, amount }) => `${purchase.party} ${Math.abs(amount)}`);
  const returned = new Set(
    [...alike.values()].flatMap((some) => {
      const [bought, refunds] = [
        some.filter(({ amount }) => amount > 0),
        some.filter(({ amount }) => amount < 0),
      ];
      return [...bought.slice(0, refunds.length), ...refunds.slice(0, bought.length)];
    }),
  );
  return unclaimed.filter((one) => !returned.has(one));
}

/** The dearest of its parts, without VAT and after its cash discount. */
function dearestIn({ purchase, account }: Unclaimed): Cents {
  const { billed, cost } = postedTo(purchase, account);
  const nets = partsIn({ parts: undivided(purchase.parts) }, account).map((part) => netOf(purchase, [part]));
  return billed && scale(Math.max(0, ...nets), [cost], [billed]);
}

/** Only the register needs `listed`, which is otherwise incomplete. */
export async function loadStock(context: Context, { withListed = false } = {}): Promise<Stock> {
  const { fiscalYearStart } = await loadTaxSettings(context);
  const assets = (await loadAssets(context)).filter(stands);
  const held = grouped(
    assets.flatMap(({ holdings }) => holdings),
    ({ claim }) => `${claim.purchaseId} ${claim.account}`,
  );
  const purchases = await equipmentPurchases(
    context,
    withListed || assets.some(({ method }) => method === "pool") ? leastListed : currentLimits.lowValue,
  );
  const unclaimedOn = (account: Unclaimed["account"]): Unclaimed[] =>
    purchases.flatMap((purchase) => {
      const claimed = sum(held.get(`${purchase.id} ${account}`)?.map(({ cost }) => cost) ?? []);
      const amount = postedTo(purchase, account).cost - claimed;
      return amount === 0 ? [] : { purchase, account, amount };
    });

  const yearOf = (day: Day): Day => fiscalYearOf(day, fiscalYearStart).from;
  const pooled = new Set(
    assets.filter(({ method }) => method === "pool").map((one) => yearOf(one.acquiredOn)),
  );
  const listed = unclaimedOn("smallEquipment").filter(
    (one) => dearestIn(one) > limitsOn(one.purchase.day).listed,
  );
  const isTooDear = (one: Unclaimed): boolean =>
    pooled.has(yearOf(one.purchase.day)) || dearestIn(one) > limitsOn(one.purchase.day).lowValue;
  return {
    fiscalYearStart,
    assets,
    waiting: withoutReturns([...unclaimedOn("equipment"), ...listed.filter(isTooDear)]),
    listed: listed.filter((one) => !isTooDear(one)),
  };
}

/** "U-12 · Rechnerhaus · 15.03.2026 · 2.000,00 €" */
export function unclaimedWords({ purchase, amount }: Unclaimed): Text {
  return verbatim([purchaseName(purchase), formatDay(purchase.day), formatMoney(amount)].join(" · "));
}

/** The page that makes an asset of it, or adds it to one. */
export function additionPath({ purchase, amount }: Unclaimed): string {
  return pathWith(`${registerPath}/new`, { purchase: purchase.number, origin: amount < 0 && "addition" });
}

/** For home, closing and reports: what was bought up to that day and is no asset yet, if anything is. */
export async function waitingUntil(context: Context, to: Day): Promise<Caution[]> {
  const waiting = (await loadStock(context)).waiting.filter(({ purchase }) => purchase.day <= to);
  const [first, another] = waiting;
  if (!first) return [];
  const figures = `${waiting.length} (${formatMoney(sum(waiting.map(({ amount }) => amount)))})`;
  const words = {
    de: `Käufe, die erst als Anlagegut abgeschrieben werden: ${figures}`,
    en: `Purchases that are not depreciated until they are assets: ${figures}`,
  };
  return [{ words, path: another ? registerPath : additionPath(first) }];
}
