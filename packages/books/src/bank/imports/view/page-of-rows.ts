import type { Context, Text } from "@prokura/core";
import { type ImportRow, importRows, importSections, rowVerdicts } from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { partsWords } from "../../transactions/words";
import { loadListTerms, partsOfListed } from "../lists/parts";
import { alongIndex, isAdded, within } from "../spans";

const pageSize = 50;

export const importRowFilter = z.object({
  /** Without one, those that are added. */
  verdict: z.enum(rowVerdicts).optional().catch(undefined),
  /** `next` of the page before. */
  after: z
    .templateLiteral([z.iso.date(), "_", z.string().regex(/\d{1,9}/)])
    .optional()
    .catch(undefined),
});

export type ImportRowFilter = z.infer<typeof importRowFilter>;

export interface ListedRow
  extends Pick<
    ImportRow,
    "id" | "bookedOn" | "position" | "verdict" | "amount" | "party" | "memo" | "bookingText"
  > {
  currency: string;
  isTransaction: boolean;
  /** Of an expense list. */
  bookedAs?: Text;
}

export async function readImportRows(
  context: Context,
  importId: string,
  filter: ImportRowFilter,
): Promise<{ rows: ListedRow[]; next?: string }> {
  const { id, bookedOn, position, verdict, amount, party, memo, bookingText } = importRows;
  const [day, place] = filter.after?.split("_") ?? [];
  const after = day ? { bookedOn: day, position: Number(place) } : undefined;
  const currency = sql<string>`(select currency from ${importSections} where import_id = ${importId} and number = section)`;
  const isTransaction = sql<boolean>`(select true from transactions where transactions.id = import_rows.id) is not null`;
  const query = context.tx
    .select({
      id,
      bookedOn,
      position,
      verdict,
      amount,
      party,
      memo,
      bookingText,
      currency,
      isTransaction,
      listed: importRows.listed,
    })
    .from(importRows)
    .where(and(within(importId, after), filter.verdict ? eq(verdict, filter.verdict) : isAdded))
    .orderBy(bookedOn, position)
    .limit(pageSize + 1);
  const found = await alongIndex(context, query);
  const last = found.length > pageSize ? found[pageSize - 1] : undefined;
  const terms = found[0]?.listed && (await loadListTerms(context));
  const rows = found.slice(0, pageSize).map(({ listed, ...row }) => ({
    ...row,
    ...(listed && terms && { bookedAs: partsWords(partsOfListed(terms, { ...row, listed }), row.currency) }),
  }));
  return { rows, next: last && `${last.bookedOn}_${last.position}` };
}
