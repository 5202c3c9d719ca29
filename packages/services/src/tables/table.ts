import { isDeepStrictEqual } from "node:util";
import { isRefusal, type Problem, Refusal } from "@prokura/core";
import { atLine } from "./at-line";
import type { Cells } from "./layout";
import { fileLimits } from "./limits";

export interface Table<Column extends string> {
  headings: string[];
  /** What each heading was taken for. */
  columns: (Column | undefined)[];
  /** Whether anything stands under each heading, where that is known. */
  isFilled?: boolean[];
  rows: { line: number; cells: Cells<Column>; fault?: Problem }[];
}

export function ignoredHeadings({ headings, columns }: Table<string>): string[] {
  return headings.filter((heading, index) => heading.trim() && !columns[index]);
}

interface Reader<Column extends string, Listed> {
  read(cells: Cells<Column>): Listed;
  keyOf(listed: Listed): string;
  /** The fault of a row whose key is also in an earlier line, with other details. */
  repeated(listed: Listed, earlierLine: number): Problem;
}

/** Reads every row, or refuses with a problem for each bad line. A row that is simply there twice counts once. */
export function readRows<Column extends string, Listed>(
  { rows }: Table<Column>,
  { read, keyOf, repeated }: Reader<Column, Listed>,
): Listed[] {
  const byKey = new Map<string, { line: number; listed: Listed }>();
  const problems: Problem[] = [];
  for (const { line, cells, fault } of rows) {
    if (problems.length === fileLimits.faults) {
      const message = { de: "Ab hier wurde nicht weiter geprüft.", en: "Nothing was checked from here on." };
      throw new Refusal([...problems, atLine(line, { code: "unchecked", message })]);
    }
    try {
      if (fault) throw new Refusal([fault]);
      const listed = read(cells);
      const earlier = byKey.get(keyOf(listed));
      if (earlier && !isDeepStrictEqual(earlier.listed, listed))
        throw new Refusal([repeated(listed, earlier.line)]);
      byKey.set(keyOf(listed), { line, listed });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problems.push(...error.problems.map((problem) => atLine(line, problem)));
    }
  }
  if (problems.length > 0) throw new Refusal(problems);
  return [...byKey.values()].map(({ listed }) => listed);
}
