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
  numberOf(sequence: number): string;
}

/** A number as someone entered it, and the year in which they did: only that tells `17/27` from `27/17`. */
export interface Sample {
  number: string;
  enteredIn: number;
}

/** Stands for the year while the running part is looked for. A stored text never holds it. */
const yearMark = "\0";

/** The year as the sample writes it, and the sample with a mark in its place. */
function findYear({
  number,
  enteredIn,
}: Sample): { year: number; length: number; marked: string } | undefined {
  const years = [enteredIn, enteredIn - 1, enteredIn + 1];
  const readings = [
    ...years.map((year) => ({ year, length: 4, written: `${year}(?!\\d)` })),
    ...years.map((year) => ({ year, length: 2, written: `${String(year).slice(2)}(?!\\d)` })),
    ...years.map((year) => ({ year, length: 4, written: `${year}(?=\\d\\d)` })),
  ];
  return readings
    .map(({ written, ...year }) => ({
      ...year,
      marked: number.replace(new RegExp(`(?<!\\d)${written}`), yearMark),
    }))
    .find(({ marked }) => marked !== number && /\d/.test(marked));
}

/** The last digits run; nine of them fit the column. */
function split(number: string): Pattern {
  const found = /\d{1,9}(?=\D*$)/.exec(number);
  if (!found) return { before: number, digits: "0001", after: "" };
  const [digits] = found;
  return { before: number.slice(0, found.index), digits, after: number.slice(found.index + digits.length) };
}

/**
 * The series for an invoice dated in `year`. It goes on exactly as it was entered for the rest of that year.
 * From the next, a year in it follows the invoice's date and the count begins again at 1.
 */
export function seriesFor(
  year: number,
  sample: Sample = { number: `RE-${year}-0001`, enteredIn: year },
): Series {
  const dated = findYear(sample);
  const { before, digits, after } = split(dated?.marked ?? sample.number);
  const isNewYear = dated !== undefined && year > sample.enteredIn && year > dated.year;
  const writtenYear = String(isNewYear ? year : dated?.year).slice(-(dated?.length ?? 0));
  const around = (running: string): string => `${before}${running}${after}`.replace(yearMark, writtenYear);
  return {
    name: around("#"),
    first: isNewYear ? 1 : Number(digits),
    numberOf: (sequence) => around(String(sequence).padStart(digits.length, "0")),
  };
}
