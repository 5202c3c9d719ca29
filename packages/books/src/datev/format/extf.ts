import { type Cents, type Day, dayOf } from "@prokura/core/pure";
import type { Chart } from "@prokura/db";
import { inWindowsLetters } from "@prokura/services/tables";
import type { Period } from "../../periods/period";

/** One of DATEV's kinds of file. */
export interface Format {
  category: number;
  name: string;
  version: number;
  /** A heading that begins with `#` is that of a number or a day, which stand without quotes. */
  columns: string[];
}

/** By the column's number, from 1, as DATEV's description counts them. */
export type Cells = Record<number, string | number | undefined>;

/** Whose books a file belongs to. */
export interface Sender {
  advisorNumber: number;
  clientNumber: number;
  chart: Chart;
  madeAt: Date;
}

export interface Heading extends Sender {
  title: string;
  fiscalYearFrom: Day;
  /** Only a batch of bookings has one. */
  batch?: Period & { isLocked: boolean };
}

const quoted = (text: string | number): string => `"${String(text).replaceAll('"', '""')}"`;

export function lineOf(columns: readonly string[], cells: Cells): string {
  const written = columns.map((column, at) => {
    const cell = cells[at + 1];
    if (column.startsWith("#")) return cell ?? "";
    return cell === undefined ? '""' : quoted(cell);
  });
  return `${written.join(";")}\r\n`;
}

/** Which of the first line's 31 fields are numbers. */
const headerFields = [..."t##t###ttt######tt###t#t##t##tt"];

const clock = new Intl.DateTimeFormat("de", { timeStyle: "medium", timeZone: "Europe/Berlin" });
const digitsOf = (text: string): string => text.replace(/\D/g, "");

export function headOf({ category, name, version, columns }: Format, heading: Heading): string {
  const { advisorNumber, clientNumber, chart, madeAt, title, fiscalYearFrom, batch } = heading;
  const first = lineOf(headerFields, {
    1: "EXTF",
    2: 700,
    3: category,
    4: name,
    5: version,
    6: `${digitsOf(dayOf(madeAt) + clock.format(madeAt))}000`,
    8: "RE",
    9: "Prokura",
    11: advisorNumber,
    12: clientNumber,
    13: digitsOf(fiscalYearFrom),
    14: 4,
    17: textCell(title, 30),
    27: digitsOf(chart),
    ...(batch && {
      15: digitsOf(batch.from),
      16: digitsOf(batch.to),
      19: 1,
      20: 0,
      21: Number(batch.isLocked),
      22: "EUR",
    }),
  });
  return `${first}${columns.map((column) => column.replace("#", "")).join(";")}\r\n`;
}

/** One line of what Windows-1252 has. An apostrophe keeps a spreadsheet from running it as a formula. */
export function textCell(text: string | null, longest: number): string {
  const plain = inWindowsLetters((text ?? "").replace(/[\s\p{Cc}]+/gu, " ")).trim();
  return plain
    .replace(/^[=+\-@]/, "'$&")
    .slice(0, longest)
    .trimEnd();
}

/** The end of a long number is what tells it from the next. */
export function voucherCell(voucher: string): string {
  const allowed = voucher
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^A-Za-z\d$&%*+\-/]+/g, "-");
  return allowed.slice(-36).replace(/^[+-]+/, "");
}

export function amountCell(amount: Cents): string {
  return String(Math.abs(amount)).padStart(3, "0").replace(/\d\d$/, ",$&");
}

/** ddMMyyyy */
export const dayCell = (day: Day): string => day.split("-").reverse().join("");
