import { rowsOf, type Sql } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { parseName } from "../names";

/** One typed word: the prefixes that stand for it, and roughly how many clients have one of them. */
export interface Term {
  prefixes: string[];
  hits: number;
}

export const afterEveryLetter = "\uffff";
/** Counting stops here. */
const commonFrom = 300;
const mostWords = 6;

export function asRows(values: readonly unknown[]): SQL {
  return sql`jsonb_array_elements_text(${JSON.stringify(values)}::text::jsonb)`;
}

interface Folded {
  words: string[];
  /** As the beginning of a name, with and without its legal form. */
  keys: string[];
}

/**
 * The typed text as the index holds it. This also switches compiling off for the transaction: the planner overrates
 * the queries that follow, and would spend longer on compiling them than they run.
 */
export async function foldTyped(tx: Sql, typed: string): Promise<Folded> {
  const telling = parseName(typed).words.join(" ");
  const [folded] = await rowsOf<Folded>(
    tx,
    sql`select set_config('jit', 'off', true), json_build_array(name_key(${typed}), name_key(${telling})) as keys, to_json(array(
          select word from unnest(folded_words(${telling})) word order by length(word) desc, word limit ${mostWords}
        )) as words`,
  );
  return folded ?? { words: [], keys: [] };
}

/**
 * Keeps the prefixes that some client has. The bounds are worked out apart, because row-level security can keep a
 * comparison that contains `||` from the index.
 */
export async function lookUp(tx: Sql, prefixesByWord: string[][], shelves: SQL): Promise<Term[]> {
  const counted = prefixesByWord.length > 1 ? commonFrom : 1;
  const found = await rowsOf<{ prefix: string; hits: number }>(
    tx,
    sql`with bounds as materialized (
          select prefix, prefix || ${afterEveryLetter} as beyond from ${asRows([...new Set(prefixesByWord.flat())])} prefix
        )
        select prefix, count(*)::int as hits
        from bounds, ${shelves}, lateral (
          select from client_words
          where is_archived = shelf.is_archived and in_name = shelf.in_name and word >= prefix and word < beyond
          order by word limit ${counted}
        ) hit
        group by prefix`,
  );
  const hitsOf = new Map(found.map(({ prefix, hits }) => [prefix, hits]));
  return prefixesByWord.map((tried) => {
    const prefixes = tried.filter((prefix) => hitsOf.has(prefix));
    return { prefixes, hits: prefixes.reduce((all, prefix) => all + (hitsOf.get(prefix) ?? 0), 0) };
  });
}
