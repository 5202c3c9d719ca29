import { addDays, atDesk, type Catalog, type Day, type Staff } from "@prokura/core";
import { type Figures, healthDays } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { between } from "drizzle-orm";
import { addFigures } from "./figures";
import { percentile } from "./latency";
import { tallyBatch } from "./tally";
import { type Verdict, verdicts } from "./verdict";

const usageMeasures = [
  "runs",
  "calls",
  "estimates",
  "inputTokens",
  "cacheReadTokens",
  "cacheWriteTokens",
  "outputTokens",
  "microDollars",
] as const;

const actionMeasures = [
  "routed",
  "first",
  "listed",
  "calls",
  "misfilled",
  "effects",
  "revised",
  "undone",
  "changed",
  "declined",
] as const;

export type Usage = Record<(typeof usageMeasures)[number], number> & {
  /** The share of all prompt tokens that was read from the cache. */
  cacheHitRate?: number;
  median?: number;
  p95?: number;
};

export interface Usages {
  all: Usage;
  /** `model`, `guided`, and the name of each narrow job that ran. */
  kinds: Record<string, Usage>;
}

export type ActionRecord = { action: string } & Record<(typeof actionMeasures)[number], number>;

/** The router led to `from`, and the turn went to `to`. `back` counts the other way round. */
export interface Collision {
  from: string;
  to: string;
  times: number;
  back: number;
}

export interface Health extends Usages {
  days: (Usages & { day: Day })[];
  verdicts: { verdict: Verdict; turns: number }[];
  actions: ActionRecord[];
  /** Only those without a stored question, the most frequent first. */
  collisions: Collision[];
  /** Models whose calls were costed at a cautious price, for want of a list price. */
  unpriced: string[];
  /** Some turns are not counted yet. */
  isBehind: boolean;
}

/** Reads one row for each day, however many turns there were. */
export async function readHealth(
  { db, catalog }: Platform,
  staff: Staff,
  { until, days }: { until: Day; days: number },
): Promise<Health> {
  const from = addDays(until, 1 - days);
  const isBehind = await tallyBatch(db);
  const rows = await atDesk(db, staff, (tx) =>
    tx
      .select()
      .from(healthDays)
      .where(between(healthDays.day, from, until)),
  );
  const sums = rows.reduce<Figures>((all, { figures }) => addFigures(all, figures), {});
  return {
    ...usagesIn(sums),
    days: Array.from({ length: days }, (_, index) => {
      const day = addDays(from, index);
      return { day, ...usagesIn(rows.find((row) => row.day === day)?.figures ?? {}) };
    }),
    verdicts: verdicts.map((verdict) => ({ verdict, turns: sums.verdicts?.[verdict]?.turns ?? 0 })),
    actions: Object.entries(sums.actions ?? {})
      .map(([action, measures]) => ({ action, ...totals(actionMeasures, [measures]) }))
      .toSorted((one, other) => other.calls - one.calls || one.action.localeCompare(other.action)),
    collisions: openCollisions(sums, catalog),
    unpriced: Object.keys(sums.unpriced ?? {}),
    isBehind,
  };
}

function totals<Name extends string>(
  names: readonly Name[],
  parts: Record<string, number>[],
): Record<Name, number> {
  const total = (name: Name): number => parts.reduce((sum, part) => sum + (part[name] ?? 0), 0);
  return Object.fromEntries(names.map((name) => [name, total(name)])) as Record<Name, number>;
}

function usagesIn({ kinds = {}, latency = {} }: Figures): Usages {
  const usage = (parts: Record<string, number>[], buckets: Record<string, number> = {}): Usage => {
    const sums = totals(usageMeasures, parts);
    const prompt = sums.inputTokens + sums.cacheReadTokens + sums.cacheWriteTokens;
    return {
      ...sums,
      cacheHitRate: prompt > 0 ? sums.cacheReadTokens / prompt : undefined,
      median: percentile(buckets, 0.5),
      p95: percentile(buckets, 0.95),
    };
  };
  return {
    // No latency: a median across guided turns and a model's would describe neither.
    all: usage(Object.values(kinds)),
    kinds: Object.fromEntries(
      Object.entries(kinds).map(([kind, sums]) => [kind, usage([sums], latency[kind])]),
    ),
  };
}

function openCollisions({ detours = {} }: Figures, { collisions }: Catalog): Collision[] {
  return Object.entries(detours)
    .flatMap(([from, targets]) =>
      Object.entries(targets).map(([to, times]) => ({ from, to, times, back: detours[to]?.[from] ?? 0 })),
    )
    .filter(({ from, to, times, back }) => times > back || (times === back && from < to))
    .filter(({ from, to }) => !collisions.get(from)?.[to])
    .toSorted((one, other) => other.times + other.back - one.times - one.back);
}
