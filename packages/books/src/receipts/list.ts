import { type Context, type Day, isRefusal, parseAmount, typedText } from "@prokura/core";
import { type Receipt, receipts } from "@prokura/db";
import { and, count, desc, eq, gte, inArray, lte, or, type SQL, sql } from "drizzle-orm";
import type { ReceiptHeading } from "./find";
import { hasTwin } from "./twins";
import type { receiptViews } from "./words";

export type ReceiptView = keyof typeof receiptViews;

export interface ReceiptFilter {
  search?: string;
  view?: ReceiptView;
  from?: Day;
  to?: Day;
  page: number;
}

export type ListedReceipt = ReceiptHeading &
  Pick<Receipt, "id" | "reference" | "unsure"> & { isMatched: boolean; hasTwin: boolean };

export interface ReceiptPage {
  receipts: ListedReceipt[];
  hasMore: boolean;
  /** Of all that fit the search and the days. */
  counts: Record<ReceiptView, number>;
}

const isMatched = sql<boolean>`(exists (select from receipt_links where receipt_id = receipts.id)
  or exists (select from bills where receipt_id = receipts.id))`;

const views: Record<ReceiptView, SQL> = {
  all: sql`true`,
  toCheck: sql`cardinality(${receipts.unsure}) > 0`,
  unmatched: sql`not ${isMatched}`,
};

/** Those without a date come first, since they need a person. */
const order = [desc(receipts.issuedOn), desc(receipts.number)];

export async function pageOfReceipts(
  context: Context,
  filter: ReceiptFilter,
  size: number,
): Promise<ReceiptPage> {
  const { tx, actor } = context;
  const { search = "", view = "all", from, to, page } = filter;
  const { id, number, merchant, fileName, reference, issuedOn, gross, currency, unsure } = receipts;
  const fits = and(
    eq(receipts.companyId, actor.companyId),
    from ? gte(issuedOn, from) : undefined,
    to ? lte(issuedOn, to) : undefined,
    ...typedText(search)
      .split(" ")
      .filter((word) => /[\p{L}\d]/u.test(word))
      .slice(0, 10)
      .map(hasWord),
  );
  const rows = await tx
    .select({
      id,
      number,
      merchant,
      fileName,
      reference,
      issuedOn,
      gross,
      currency,
      unsure,
      isMatched,
      hasTwin,
    })
    .from(receipts)
    .where(and(fits, views[view]))
    .orderBy(...order)
    .limit(size + 1)
    .offset((page - 1) * size);
  const counted = (name: ReceiptView): SQL<number> =>
    sql`count(*) filter (where ${views[name]})`.mapWith(Number);
  const [counts = { all: 0, toCheck: 0, unmatched: 0 }] = await tx
    .select({ all: count(), toCheck: counted("toCheck"), unmatched: counted("unmatched") })
    .from(receipts)
    .where(fits);
  return { receipts: rows.slice(0, size), hasMore: rows.length > size, counts };
}

/** Where a person goes on after checking this one. */
export async function nextToCheck({ tx }: Context, besides: string): Promise<string | undefined> {
  const [next] = await tx
    .select({ id: receipts.id })
    .from(receipts)
    .where(and(views.toCheck, sql`${receipts.id} <> ${besides}`))
    .orderBy(...order)
    .limit(1);
  return next?.id;
}

function hasWord(word: string): SQL | undefined {
  const ours = /^b-?(\d{1,9})$/i.exec(word)?.[1];
  const { merchant, reference, fileName, occasion, guests, note, issuedOn, reading } = receipts;
  const text = sql`concat_ws(' ', ${merchant}, ${reference}, ${fileName}, ${occasion}, ${guests}, ${note},
    to_char(${issuedOn}, 'DD.MM.YYYY'), jsonb_path_query_array(${reading}, '$.lines[*].description')::text)`;
  return or(
    ours ? eq(receipts.number, Number(ours)) : sql`strpos(lower(${text}), lower(${word})) > 0`,
    ours ? sql`lower(${reference}) = lower(${word})` : inArray(receipts.gross, amountsIn(word)),
  );
}

function amountsIn(word: string): number[] {
  try {
    const cents = parseAmount(word.replace(/^-/, ""));
    return [cents, -cents];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [];
  }
}
