import { type Day, fold } from "@prokura/core/pure";

export function realDay(year: number, month: number, date: number): Day | undefined {
  const day = [year, month, date].map((part) => String(part).padStart(2, "0")).join("-");
  return year >= 1900 && year < 2200 && new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}

export interface WrittenDay {
  /** With slashes it may be either, and which is for the rest of the document to say. */
  dayFirst?: Day;
  monthFirst?: Day;
  start: number;
  end: number;
}

const monthNames = ["de", "en", "de-AT", "fr", "nl"].flatMap((locale) => {
  const { format } = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, month) => fold(format(Date.UTC(2000, month))));
});

function monthOf(written: string): number {
  const name = fold(written).replace(/^(?:mrz|maerz)$/, "marz");
  return Number(written) || (monthNames.findIndex((month) => month.startsWith(name)) % 12) + 1;
}

const [date, year] = [String.raw`(?<date>\d{1,2})`, String.raw`(?<year>20\d\d|\d\d)`];
const [ordinal, name] = ["(?:st|nd|rd|th)?", String.raw`(?<month>\p{L}{3,9})`];
const spellings = [
  String.raw`(?<year>20\d\d)[-./](?<month>\d\d)[-./](?<date>\d\d)`,
  // OCR takes a point for a comma.
  String.raw`${date}(?:\. ?(?=\d\d?\. ?20\d\d)|[.,](?=\d\d[.,]20\d\d)|\.(?=\d\d?\.))(?<month>\d{1,2})[.,] ?${year}`,
  String.raw`${date}(?<mark>[/-])(?<month>\d{1,2})\k<mark>${year}`,
  String.raw`${date}${ordinal}\.?[ -]?(?:of )?${name}[.,]?(?: ?(?=20\d\d)|-|(?<=\b\p{L}{3}\.?) )${year}`,
  String.raw`(?<!\p{L})${name}\.? ${date}${ordinal} ?,? ?(?<year>20\d\d)`,
].map(
  (spelling) => new RegExp(String.raw`(?<!\d|\d[./]|[\p{L}\d]/|\p{L}-)${spelling}(?!\d|[.,/:]\d)`, "giu"),
);

export function daysIn(line: string): WrittenDay[] {
  return spellings
    .flatMap((spelling) => [...line.matchAll(spelling)])
    .map(({ groups: { year = "", month = "", date = "", mark } = {}, index, 0: written }) => {
      const fullYear = Number(year.padStart(4, "20"));
      const dayFirst = realDay(fullYear, monthOf(month), Number(date));
      const monthFirst = mark ? realDay(fullYear, Number(date), Number(month)) : dayFirst;
      return { dayFirst, monthFirst, start: index, end: index + written.length };
    })
    .filter(({ dayFirst, monthFirst }) => dayFirst ?? monthFirst)
    .sort((one, other) => one.start - other.start)
    .filter(({ start }, index, all) => start >= (all[index - 1]?.end ?? 0));
}
