const percent = String.raw`(?<![\d.,])(?<percent>\d{1,2}(?:[.,]\d{1,3})?) ?%`;
const days = String.raw`(?<![\d.,])(?<days>\d{1,3}) ?(?:kalender)?(?:tage?n?|days?)\b`;
const name = "(?:skonto|(?:cash|early payment|settlement) discount)";
const offer = new RegExp(
  String.raw`${percent} ?${name}|${name}[^\d%\n]{0,12}${percent.replace("<percent>", "<after>")}`,
  "gi",
);
const period = new RegExp(days, "gi");
/** Between the parts of "30 Tage netto, 10 Tage 2 % Skonto", and not within a figure or after "abzgl.". */
const clauseEnd =
  /[;\n]|(?<=(?:netto|abzug|skonto|\d{4}|tagen?|days))\.\s|,\s(?![^,;\n]{0,12}%[^,;\n\d]*(?:$|[,;\n]))|\b(?:oder|or|sonst|danach)\b/i;

/** From wording such as "3 % Skonto innerhalb 10 Tagen". A clause that names several periods gives none. */
export function cashDiscountsIn(text: string): { days: number; percent: number }[] {
  const found = text.split(clauseEnd).flatMap((clause) => {
    const [offers, periods] = [[...clause.matchAll(offer)], [...clause.matchAll(period)]];
    const { percent, after } = offers[0]?.groups ?? {};
    if (offers.length !== 1 || periods.length !== 1) return [];
    return [
      { days: Number(periods[0]?.groups?.days), percent: Number((percent ?? after)?.replace(",", ".")) },
    ];
  });
  return [...new Map(found.map((discount) => [discount.days, discount])).values()];
}
