import { fold } from "@prokura/core";

export interface IssuedSeries {
  /** Its numbers with `#` for the running part. */
  name: string;
  first: number;
  last: number;
  /** To how many digits the running part is padded. */
  width: number;
}

/** Running numbers, both ends included. */
export type Range = [first: number, last: number];

const groupsOf = (text: string): string[] => fold(text).match(/\p{L}+|\d+/gu) ?? [];

function sidesOf({ name }: IssuedSeries): [string[], string[]] {
  const at = name.lastIndexOf("#");
  return [groupsOf(name.slice(0, at)), groupsOf(name.slice(at + 1))];
}

/** Whether every number of the series holds what was typed, as "2027" or "re 2027" in RE-2027-#. */
export function namesSeries(typed: string, series: IssuedSeries): boolean {
  const wanted = ` ${groupsOf(typed).join(" ")} `;
  return wanted.trim() !== "" && sidesOf(series).some((side) => ` ${side.join(" ")} `.includes(wanted));
}

/**
 * The running numbers that a typed part can mean, each once, whatever its case, separators and leading zeros.
 * They are worked out rather than looked for, since no index finds the middle of a text under row-level security.
 */
export function sequencesIn(typed: string, series: IssuedSeries): Range[] {
  const groups = groupsOf(typed);
  const whole = groups.join("");
  const [before, after] = sidesOf(series);
  const heads = ["", ...before.map((_, index) => before.slice(index).join(""))];
  const tails = ["", ...after.map((_, index) => after.slice(0, index + 1).join(""))];
  const readings = heads.flatMap((head) =>
    tails.flatMap((tail): Range[] => {
      const digits = whole.slice(head.length, whole.length - tail.length);
      if (whole !== head + digits + tail || !/^\d{1,9}$/.test(digits)) return [];
      // "2027-4" is no way to write the running number 20274.
      if (!head && !tail && groups.length > 1) return [];
      const exact: Range = [Number(digits), Number(digits)];
      if (tail) return [exact];
      return [exact, ...(head ? beginningWith(digits, series) : holding(digits, series))];
    }),
  );
  const ranges: Range[] = [];
  for (const [first, last] of readings.sort(([one], [other]) => one - other)) {
    const from = Math.max(first, series.first, (ranges.at(-1)?.[1] ?? -1) + 1);
    if (from <= Math.min(last, series.last)) ranges.push([from, Math.min(last, series.last)]);
  }
  return ranges;
}

/** Fewer digits are taken for a whole number: "4" would be in a third of them all. */
const shortestPart = 3;

function beginningWith(digits: string, { width }: IssuedSeries): Range[] {
  if (digits.length >= width || (digits.length < shortestPart && !digits.startsWith("0"))) return [];
  const size = 10 ** (width - digits.length);
  return [[Number(digits) * size, (Number(digits) + 1) * size - 1]];
}

function holding(digits: string, { first, last, width }: IssuedSeries): Range[] {
  if (digits.length < shortestPart) return [];
  const ranges: Range[] = [];
  const lengthOf = (sequence: number): number => Math.max(width, String(sequence).length);
  for (let behind = 0; behind + digits.length <= lengthOf(last); behind++) {
    const [size, step] = [10 ** behind, 10 ** (behind + digits.length)];
    for (let from = first - (first % step) + Number(digits) * size; from <= last; from += step) {
      if (behind + digits.length <= lengthOf(from)) ranges.push([from, from + size - 1]);
    }
  }
  return ranges;
}
