/** What the list's address may hold, as it was typed. */
export type ListQuery = Partial<Record<(typeof keys)[number], string>>;

const keys = ["status", "q", "client", "from", "to", "after"] as const;

export type Params = Record<string, string | string[] | undefined>;

export const readQuery = (params: Params): ListQuery => pickQuery(params, keys);

export function pickQuery<Key extends string>(
  params: Params,
  keys: readonly Key[],
): Partial<Record<Key, string>> {
  const entries = keys.map((key) => [key, [params[key]].flat()[0]?.trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

type Query = Record<string, string | undefined>;

/** A change of the filter leads to the first page. */
export function addressOf(path: string, query: Query, changes: Query = {}): string {
  const given = Object.entries<string | undefined>({ ...query, after: undefined, ...changes }).filter(
    (entry): entry is [string, string] => Boolean(entry[1]),
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
