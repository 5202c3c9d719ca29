/**
 * Where the line at `index` stands after a change, going by its content, since lines have no ids.
 * Undefined if it was removed. A line that was edited stays where it is.
 */
export function placeAfter(
  before: readonly object[],
  after: readonly object[],
  index: number,
): number | undefined {
  const [was = [], is = []] = [before, after].map((lines) =>
    lines.map((line) => JSON.stringify(line, Object.keys(line).sort())),
  );
  if (was[index] === is[index]) return index;
  const moved = is.findIndex((line, place) => line === was[index] && line !== was[place]);
  if (moved >= 0) return moved;
  return is.length < was.length ? undefined : index;
}
