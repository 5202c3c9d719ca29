import { type Cents, sum } from "@prokura/core/pure";
import type { ProfitView } from "../reports/profit";
import { type TotalLine, totalLinesFor } from "./total-lines";

export type Totals = Partial<Record<TotalLine, Cents>>;

/**
 * Earlier books sort a cost under another category than its document gets here. So what documents bring beyond one
 * line's total comes off the others: off `rest` first, and then off the largest.
 */
function pooled(lines: TotalLine[], rest: TotalLine, stated: Totals, documented: Totals): Totals {
  const lacking = (line: TotalLine): Cents => (stated[line] ?? 0) - (documented[line] ?? 0);
  const short = lines
    .filter((line) => stated[line] !== undefined && lacking(line) > 0)
    .sort((one, other) => Number(other === rest) - Number(one === rest) || lacking(other) - lacking(one));
  let beyond = sum(lines.map((line) => Math.max(0, 0 - lacking(line))));
  return Object.fromEntries(
    short.map((line) => {
      const taken = Math.min(beyond, lacking(line));
      beyond -= taken;
      return [line, lacking(line) - taken];
    }),
  );
}

/** What has to be added to the documents, so that income and expenses each come to their stated totals. */
export function topUps(stated: Totals, documented: Totals, view: ProfitView): Totals {
  const { income, expenses, taxes } = totalLinesFor(view);
  // No document of earlier books stands for depreciation, which comes from the assets.
  const paidCosts = expenses.filter((line) => line !== "depreciation");
  const single = [...taxes, "depreciation" as const].flatMap((line) => {
    const total = stated[line];
    if (total === undefined) return [];
    const lacking = total - (documented[line] ?? 0);
    // Refunds lower it, so that documents which come to more are no sign of a total that is too low.
    return [[line, line === "vatPayments" ? lacking : Math.max(0, lacking)]];
  });
  return {
    ...pooled(income, "otherIncome", stated, documented),
    ...pooled(paidCosts, "otherExpenses", stated, documented),
    ...Object.fromEntries(single),
  };
}
