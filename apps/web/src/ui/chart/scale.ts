/** The top of an axis: round, at least `highest`, and with a half that is round too. */
export function axisTop(highest: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  return magnitude * ([2, 4, 6, 8, 10].find((step) => step * magnitude >= highest) ?? 10);
}
