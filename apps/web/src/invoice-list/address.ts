/** What the list's address may hold, as it was typed. */
export type ListQuery = Partial<Record<(typeof keys)[number], string>>;

const keys = ["status", "q", "client", "from", "to", "after"] as const;

export function readQuery(params: Record<string, string | string[] | undefined>): ListQuery {
  const entries = keys.map((key) => [key, [params[key]].flat()[0]?.trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** A change of the filter leads to the first page. */
export function addressOf(path: string, query: ListQuery, changes: ListQuery = {}): string {
  const given = Object.entries({ ...query, after: undefined, ...changes }).filter(
    (entry): entry is [string, string] => Boolean(entry[1]),
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
