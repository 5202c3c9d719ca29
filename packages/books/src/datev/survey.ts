import { type Context, eachLocale, refuse, sum, type Text } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { missingByMonth } from "../bank/list/missing";
import { billListPath } from "../bills/list";
import { unbookedIn } from "../ledger/unbooked";
import { pathWith } from "../path-with";
import { monthsIn, type Period } from "../periods/period";
import { type DocumentTally, tallyDocuments } from "./documents";
import { entriesIn, type Scope } from "./scope";

/** The bytes keep the ZIP within the 4 GB that every program opens. */
const exportLimits = { months: 120, entries: 500_000, documents: 50_000, bytes: 3 * 1024 ** 3 };

/** Something that the advisor will look for in vain. */
export interface Gap {
  words: Text;
  /** The company's page that lists it. */
  path: string;
}

export interface Survey extends DocumentTally {
  entries: number;
  gaps: Gap[];
}

export function scopeOf({ actor, revision }: Context, period: Period): Scope {
  return { companyId: actor.companyId, revision, period };
}

async function countOf({ tx }: Context, rows: SQL): Promise<number> {
  const [found] = await rowsOf<{ count: number }>(
    tx,
    sql`select count(*)::int as count from (${rows}) counted`,
  );
  return found?.count ?? 0;
}

function refuseAsTooMuch(): never {
  const { months, entries, documents, bytes } = exportLimits;
  const [de, en] = ["de", "en"].map((locale) =>
    [entries, documents].map((one) => one.toLocaleString(locale)),
  );
  const [years, gigabytes] = [months / 12, bytes / 1024 ** 3];
  const message = {
    de: `Ein Export fasst ${years} Jahre, ${de?.[0]} Buchungen und ${de?.[1]} Belege mit zusammen ${gigabytes} GB. Wählen Sie einen kürzeren Zeitraum.`,
    en: `One export holds ${years} years, ${en?.[0]} entries and ${en?.[1]} documents of ${gigabytes} GB in all. Choose a shorter period.`,
  };
  refuse("exportTooLarge", message, { field: "period" });
}

async function receiptGaps(context: Context, period: Period): Promise<Gap[]> {
  const { from, to } = period;
  const dated = sql`company_id = ${context.actor.companyId} and issued_on between ${from} and ${to}`;
  const unassigned = sql`select from receipts where ${dated}
    and not exists (select from receipt_links where receipt_id = receipts.id)
    and not exists (select from bills where receipt_id = receipts.id)`;
  const found = [
    {
      title: { de: "Bankumsätze ohne Beleg", en: "Transactions without a receipt" },
      count: sum((await missingByMonth(context, period)).map(({ count }) => count)),
      path: pathWith("/receipts/missing", { from, to }),
    },
    {
      title: { de: "Eingangsrechnungen ohne eigene Datei", en: "Bills without a file of their own" },
      count: await countOf(
        context,
        sql`select from bills where ${dated} and status <> 'draft' and receipt_id is null`,
      ),
      path: billListPath({ status: "all", from, to }),
    },
    {
      title: { de: "Belege, die zu keiner Buchung gehören", en: "Receipts that belong to no entry" },
      count: await countOf(context, unassigned),
      path: "/receipts",
    },
  ];
  return found
    .filter(({ count }) => count > 0)
    .map(({ title, count, path }) => ({
      words: eachLocale((locale) => `${title[locale]}: ${count.toLocaleString("de")}`),
      path,
    }));
}

/** What an export of the period holds and lacks. Refuses one that would be too large. */
export async function surveyOf(context: Context, period: Period): Promise<Survey> {
  if (monthsIn(period).length > exportLimits.months) refuseAsTooMuch();
  const all = entriesIn(scopeOf(context, period));
  const entries = await countOf(context, sql`${all} limit ${exportLimits.entries + 1}`);
  if (entries > exportLimits.entries) refuseAsTooMuch();
  const documents = await tallyDocuments(context, all);
  const { invoices, receipts, bytes } = documents;
  if (invoices + receipts > exportLimits.documents || bytes > exportLimits.bytes) refuseAsTooMuch();
  const unbooked = (await unbookedIn(context, period)).map(({ words, path }) => ({ words, path }));
  return { entries, ...documents, gaps: [...unbooked, ...(await receiptGaps(context, period))] };
}
