import type { Day } from "@prokura/core/pure";
import { monthStart } from "../../paper/months";

/** A number taken apart around its running part. */
interface Pattern {
  before: string;
  digits: string;
  after: string;
}

export interface Series {
  /** The number with `#` for its running part. */
  name: string;
  first: number;
  /** How often the count begins again, if ever. */
  restarts?: "year" | "month";
  numberOf(sequence: number): string;
}

/** A number as someone entered it, and the day on which they did: only that tells `17/27` from `27/17`. */
export interface Sample {
  number: string;
  enteredOn: Day;
}

interface Dated {
  /** The year or month that a sample names: `2027` or `2027-01`. */
  period: string;
  /** The sample with `{YYYY}` or `{YY}` and `{MM}` in its place. An entered number holds no braces. */
  marked: string;
}

const [yyyy, mm, dd] = ["(?:20\\d\\d)", "(?:0[1-9]|1[0-2])", "(?:0[1-9]|[12]\\d|3[01])"];
const dash = "[-./_ ]";
/** Whatever is taken for a date must leave some digits to run. */
const canRun = ({ marked }: Pick<Dated, "marked">): boolean => /\d/.test(marked);

/** The likelier readings come first. */
const yearReadings = [
  { mark: "{YYYY}", from: 0, next: "(?!\\d)" },
  { mark: "{YYYY}", from: 0, next: "(?=\\d\\d)" },
  { mark: "{YY}", from: 2, next: "(?!\\d)" },
  { mark: "{YY}", from: 2, next: `(?=${mm}\\D+\\d)` },
];
const monthByYear = new RegExp(`(?<=\\}${dash}?)${mm}(?=\\D+\\d)|(?<![\\da-z])${mm}(?=${dash}\\{)`, "i");
const wholeDay = new RegExp(
  `(?<!\\d)(?:${yyyy}(${dash}?)${mm}\\1${dd}|${dd}(${dash}?)${mm}\\2${yyyy})(?!\\d)`,
);

function findYear({ number, enteredOn }: Sample): Dated | undefined {
  const years = [0, -1, 1].map((later) => String(Number(enteredOn.slice(0, 4)) + later));
  return yearReadings
    .flatMap(({ mark, from, next }) =>
      years.map((period) => ({
        period,
        marked: number.replace(new RegExp(`(?<!\\d)${period.slice(from)}${next}`), mark),
      })),
    )
    .find((dated) => dated.marked !== number && canRun(dated));
}

/** Two digits beside the year are its month, unless that month is still far off. */
function findDate(sample: Sample): Dated | undefined {
  const year = findYear(sample);
  const [month] = monthByYear.exec(year?.marked ?? "") ?? [];
  if (!year || !month) return year;
  const dated = { period: `${year.period}-${month}`, marked: year.marked.replace(monthByYear, "{MM}") };
  return canRun(dated) && dated.period < monthStart(sample.enteredOn, 1) ? dated : year;
}

/** `20270102-1`. No series follows the day. */
export function namesDay(number: string): boolean {
  return wholeDay.test(number) && canRun({ marked: number.replace(wholeDay, "") });
}

/** The last digits run; nine of them fit the column. */
function split(number: string): Pattern {
  const found = /\d{1,9}(?=\D*$)/.exec(number);
  if (!found) return { before: number, digits: "0001", after: "" };
  const [digits] = found;
  return { before: number.slice(0, found.index), digits, after: number.slice(found.index + digits.length) };
}

/** Of a number that was given elsewhere, so that it is found by its parts like any other. */
export function seriesIn(number: string): { series: string | null; sequence: number | null } {
  if (!/\d/.test(number)) return { series: null, sequence: null };
  const { before, digits, after } = split(number);
  return { series: `${before}#${after}`, sequence: Number(digits) };
}

/**
 * The series for an invoice dated `day`. It goes on exactly as it was entered for the rest of that year, or of that
 * month if it names one. From the next, its date follows the invoice's and the count begins again at 1.
 */
export function seriesFor(
  day: Day,
  sample: Sample = { number: `RE-${day.slice(0, 4)}-0001`, enteredOn: day },
): Series {
  const { period: named = "", marked = sample.number } = findDate(sample) ?? {};
  const { before, digits, after } = split(marked);
  const current = day.slice(0, named.length);
  const hasRestarted = current > named && current > sample.enteredOn.slice(0, named.length);
  const [year = "", month] = (hasRestarted ? current : named).split("-");
  const around = (running: string): string =>
    `${before}${running}${after}`
      .replace("{YYYY}", year)
      .replace("{YY}", year.slice(2))
      .replace("{MM}", month ?? "");
  return {
    name: around("#"),
    first: hasRestarted ? 1 : Number(digits),
    restarts: month ? "month" : year ? "year" : undefined,
    numberOf: (sequence) => around(String(sequence).padStart(digits.length, "0")),
  };
}
