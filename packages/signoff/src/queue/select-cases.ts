import { cases, rowsOf, type Sql } from "@prokura/db";
import { and, type SQL, sql } from "drizzle-orm";
import { type Count, capped, keyAt, mostCounted, pageSize, positionOf } from "./paging";
import type { Run } from "./runs";
import type { Search } from "./search";

interface Selected {
  ids: string[];
  /** The `after` of the next page. */
  next?: string;
  total: Count;
}

/**
 * For the rest of the transaction. Statistics cannot know that turn, state and milestone go together, or that old
 * rows are closed ones, so a scan or a reused plan that looks cheap may read the whole table.
 * JIT is off because a forbidden scan of a small table is costed high enough to set it off.
 */
export async function planByIndex(tx: Sql): Promise<void> {
  await tx.execute(sql`select set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_custom_plan', true)`);
}

/** Open cases with the longest wait first, then closed ones with the latest first. */
export async function selectPage(tx: Sql, runs: Run[], after?: string, search?: Search): Promise<Selected> {
  const matching = search?.isBroad
    ? runs.map((run) => ({ ...run, where: and(run.where, search.where) }))
    : runs;
  const heads = matching.map(
    ({ isOpen, where, order }) =>
      sql`(select id, waiting_since, turn is not null as is_open from cases
           where ${and(where, after ? isAfter(after, isOpen) : undefined)} order by ${order} limit ${pageSize + 1})`,
  );
  if (heads.length === 0) return { ids: [], total: capped(0) };
  // It takes the table's name, so that the runs read the hits instead.
  const narrowed =
    search?.isBroad === false
      ? sql`with cases as materialized (
          select id, waiting_since, turn, follow_up_on, assignee_id, state, milestone, kind
          from cases where ${search.where})`
      : undefined;
  const cap = search?.isBroad ? pageSize : mostCounted;
  const [found] = await rowsOf<{ positions: string[]; count: number }>(
    tx,
    sql`${narrowed} select ${counting(matching, cap)} as count, to_json(array(
          select case when is_open then 'open.' else 'closed.' end || ${positionOf(sql`waiting_since`, sql`id`)}
          from (${sql.join(heads, sql` union all `)}) heads
          order by case when is_open then waiting_since end, case when is_open then id end, waiting_since desc, id desc
          limit ${pageSize + 1}
        )) as positions`,
  );
  const { positions = [], count = 0 } = found ?? {};
  return {
    ids: positions.slice(0, pageSize).map((position) => position.split("_")[1] ?? ""),
    next: positions.length > pageSize ? positions[pageSize - 1] : undefined,
    total: capped(count, cap),
  };
}

export async function countCases(tx: Sql, runs: Run[]): Promise<Count> {
  const [found] = await rowsOf<{ count: number }>(tx, sql`select ${counting(runs, mostCounted)} as count`);
  return capped(found?.count ?? 0);
}

function counting(runs: Run[], cap: number): SQL {
  const parts = runs.map(({ where }) => sql`select from cases where ${where}`);
  return sql`(select count(*) from (${sql.join(parts, sql` union all `)} limit ${cap + 1}) counted)`;
}

function isAfter(after: string, isOpen: boolean): SQL | undefined {
  const [part, position = ""] = after.split(".");
  if (isOpen !== (part === "open")) return isOpen ? sql`false` : undefined;
  return sql`(${cases.waitingSince}, ${cases.id}) ${isOpen ? sql`>` : sql`<`} ${keyAt(position)}`;
}
