import { type Notary, notaries, type Sql } from "@prokura/db";
import { and, count, getTableColumns, type SQL, sql } from "drizzle-orm";

const { searchText, ...columns } = getTableColumns(notaries);
export const notaryColumns = columns;

export const notariesPerPage = 50;
const [longestSearch, mostWords] = [200, 8];

/** Every word has to occur, in the name, email address, street, postcode or town. */
function having(text: string): SQL | undefined {
  const words = text.slice(0, longestSearch).match(/[^\s,;\p{Cc}\p{Cs}]+/gu) ?? [];
  return and(...words.slice(0, mostWords).map((word) => sql`strpos(${searchText}, folded(${word})) > 0`));
}

/** By postcode, then by name. */
export function searchNotaries(tx: Sql, text: string, limit: number, offset = 0): Promise<Notary[]> {
  return tx
    .select(notaryColumns)
    .from(notaries)
    .where(having(text))
    .orderBy(notaries.postcode, notaries.name, notaries.id)
    .limit(limit)
    .offset(offset);
}

export async function countNotaries(tx: Sql, text = ""): Promise<number> {
  const [row] = await tx.select({ total: count() }).from(notaries).where(having(text));
  return row?.total ?? 0;
}

export interface NotaryPage {
  found: Notary[];
  total: number;
  page: number;
  pages: number;
}

/** A page beyond the last is the last. */
export async function pageOfNotaries(tx: Sql, text: string, wanted: number): Promise<NotaryPage> {
  const total = await countNotaries(tx, text);
  const pages = Math.max(1, Math.ceil(total / notariesPerPage));
  const page = Math.min(Math.max(1, Math.trunc(wanted) || 1), pages);
  const found = await searchNotaries(tx, text, notariesPerPage, (page - 1) * notariesPerPage);
  return { found, total, page, pages };
}
