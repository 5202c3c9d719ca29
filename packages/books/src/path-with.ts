/** The path with those parts of the query that have a value. */
export function pathWith(
  path: string,
  query: Record<string, string | number | false | null | undefined>,
): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value ? [[name, String(value)]] : [],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
