import { periodName } from "../periods/period";
import { lineOfAccount } from "./lines";
import { accountsAt } from "./places";
import { undeductedLine } from "./profit";
import { type Extract, figureOf, hasAmounts, type SheetTable } from "./sheet";

/** By cash, what was paid beside the expenses. By invoice it is among them. */
export function undeductedTables(extracts: readonly Extract[]): SheetTable[] {
  if (extracts.some(({ view }) => view !== "cash")) return [];
  const rows = accountsAt("cash", "undeducted")
    .map((account) => lineOfAccount(account, "debit"))
    .map((line) => ({ label: line.label, figures: extracts.map((extract) => figureOf(line, extract)) }))
    .filter(hasAmounts);
  const columns = extracts.map(({ period }) => periodName(period));
  return rows.length > 0 ? [{ title: undeductedLine.label, columns, rows }] : [];
}
