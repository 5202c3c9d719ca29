import { type Describer, type Revert, restoreRows, touchedColumns } from "@prokura/core";
import type { Rule } from "@prokura/db";
import { requireOwnAccounts } from "../../../chart/own";
import { queueCategorising } from "../queue";
import { ruleLines, ruleTitle } from "./words";

/** The unchecked transactions follow, as they did when the rule came or went. */
export const restoreRules: Revert = {
  kind: "restore",
  async run(context, changes) {
    await requireOwnAccounts(context, changes);
    await restoreRows.run(context, changes);
    await queueCategorising(context, { again: "all" });
  },
};

/** A rule is only ever added or removed. */
export const describeRules: Describer = async () => (change) => {
  const rule = Object.assign({}, ...touchedColumns(change)) as Rule;
  return { record: ruleTitle(rule), lines: ruleLines(rule, change.after === null ? "before" : "after") };
};
