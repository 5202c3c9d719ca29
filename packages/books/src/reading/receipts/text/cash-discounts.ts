import type { Day } from "@prokura/core/pure";
import { daysIn } from "./days";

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

/** From wording such as "3 % Skonto innerhalb 10 Tagen" or "bis 12.03.2026". A clause with several periods gives none. */
export function cashDiscountsIn(
  text: string,
  issuedOn: Day | undefined,
): { days: number; percent: number }[] {
  const found = text.split(clauseEnd).flatMap((clause) => {
    const [offers, [days, ...others]] = [[...clause.matchAll(offer)], periodsIn(clause, issuedOn)];
    const { percent, after } = offers[0]?.groups ?? {};
    if (offers.length !== 1 || days === undefined || others.length > 0) return [];
    return [{ days, percent: Number((percent ?? after)?.replace(",", ".")) }];
  });
  return [...new Map(found.map((discount) => [discount.days, discount])).values()];
}

function periodsIn(clause: string, issuedOn: Day | undefined): number[] {
  const counted = [...clause.matchAll(period)].map(({ groups }) => Number(groups?.days));
  if (counted.length > 0 || !issuedOn) return counted;
  return daysIn(clause)
    .map(({ dayFirst = "" }) => (Date.parse(dayFirst) - Date.parse(issuedOn)) / 86_400_000)
    .filter((days) => days >= 0 && days <= 90);
}
