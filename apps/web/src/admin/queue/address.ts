import { type QueueFilter, queueFilter, queueViews } from "@prokura/signoff/queue";

export type ViewName = keyof typeof queueViews;

/** An address that names no filter is "mine, our turn". Undefined where it holds something unreadable. */
export function readFilter(query: Record<string, unknown>): QueueFilter | undefined {
  const known = Object.entries(query).filter(
    ([name, value]) => name in queueFilter.shape && String(value).trim(),
  );
  return known.length > 0 ? queueFilter.safeParse(Object.fromEntries(known)).data : queueViews.ourTurn;
}

export function queueAddress(filter: QueueFilter): string {
  const given = Object.entries({ whose: "all", ...filter }).filter(([, value]) => value !== undefined);
  return `/admin?${new URLSearchParams(given)}`;
}

/** The view that this filter amounts to, on whichever page. */
export function viewOf({ after, ...filter }: QueueFilter): ViewName | undefined {
  const sorted = (one: QueueFilter): string => queueAddress(one).split(/[?&]/).sort().join();
  return (Object.keys(queueViews) as ViewName[]).find((name) => sorted(queueViews[name]) === sorted(filter));
}
