import { expect, test } from "vitest";
import { readReportPeriod } from "../reports/scope";
import { Scan } from "./grammar/scan";
import { takeReportPeriod } from "./reports";

const today = "2027-02-08";

test.each([
  ["gewinn und verlustrechnung 2026", "2026"],
  ["bwa märz", "2026-03"],
  ["eür fürs letzte jahr", "2026"],
  ["was steht in zeile 15 der anlage eür 2025", "2025"],
  ["susa nach skr04", undefined],
  ["Wie war das zweite Halbjahr?", "2026-07-01..2026-12-31"],
  ["sales trend over the past six months", "2026-08-01..2027-01-31"],
  ["Kosten der letzten 3 Monate", "2026-11-01..2027-01-31"],
  ["umsatzentwicklung der letzten monate", undefined],
  ["compare expenses with last month", "2027-02"],
  ["ausgaben im vergleich zum vormonat", "2027-02"],
  ["Q3 compared to last year", "2026-Q3"],
  ["how's business", undefined],
])("“%s” asks for %s", (text, key) => {
  expect(takeReportPeriod(new Scan(text), today)).toBe(key);
});

test.each([
  [undefined, "2026-07-01", "2027-06-30"],
  ["31.12.2026", "2026-07-01", "2026-12-31"],
  ["2026-06-30", "2025-07-01", "2026-06-30"],
  ["1.1.2026 bis 15.2.2026", "2026-01-01", "2026-02-15"],
  ["Mai 2026", "2026-05-01", "2026-05-31"],
])("in a fiscal year from July, %s is from %s to %s", (typed, from, to) => {
  expect(readReportPeriod(typed, today, 7)).toEqual({ from, to });
});
