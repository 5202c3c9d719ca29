import { cleanText } from "@prokura/core";
import { cases, rowsOf, type Sql } from "@prokura/db";
import { and, type SQL, sql } from "drizzle-orm";

export interface Search {
  where: SQL;
  /** There are too many hits to look each up, so they are picked out while reading the queue in order. */
  isBroad: boolean;
}

const mostWords = 12;
/** A prefix in this many rows says too little to be worth reading to its end. */
const commonFrom = 3000;
const mostLookups = 1000;
const afterEveryLetter = "\uffff";

/**
 * Cases that have, for each word typed, a word that begins so. The bounds are worked out apart, because
 * row-level security can keep a comparison that contains `||` from the index.
 */
export async function searchFor(tx: Sql, typed: string): Promise<Search> {
  const [{ words, ids } = { words: [], ids: null }] = await rowsOf<{ words: string[]; ids: string | null }>(
    tx,
    sql`with bounds as materialized (
          select prefix, prefix || ${afterEveryLetter} as beyond
          from unnest(folded_words(${cleanText(typed)})) prefix order by length(prefix) desc limit ${mostWords}
        ), typed as materialized (
          select prefix, array(
            select case_id from case_words
            where word >= prefix and word < beyond order by word limit ${commonFrom}
          ) as ids
          from bounds
        ), rare as (select prefix, ids from typed where cardinality(ids) < ${commonFrom}),
        shared as (
          select array(
            select id from (select distinct prefix, unnest(ids) as id from rare) hits
            group by id having count(*) = (select count(*) from rare) limit ${mostLookups + 1}
          ) as ids
        )
        select to_json(array(select prefix from typed)) as words,
          case when exists (select from rare) and cardinality(ids) <= ${mostLookups} then ids::text end as ids
        from shared`,
  );
  const hasWords = and(...words.map((word) => sql`strpos(${cases.searchWords}, ${` ${word}`}) > 0`));
  if (!hasWords) return { where: sql`false`, isBroad: false };
  if (ids === null) return { where: hasWords, isBroad: true };
  return { where: sql`${cases.id} = any(${ids}::text::uuid[]) and ${hasWords}`, isBroad: false };
}
