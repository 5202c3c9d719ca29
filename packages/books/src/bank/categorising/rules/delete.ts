import { defineAction, pickField } from "@prokura/core";
import { rules } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { queueCategorising } from "../queue";
import { findRule, loadRules, ruleOptions } from "./find";
import { readDeleteRule } from "./sentences";
import { restoreRules } from "./trail";
import { ruleLines, shownRule } from "./words";

const ruleRef = z
  .preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(100),
  )
  .describe("Its number, or the name that it is for");

export const deleteRule = defineAction({
  id: "rule.delete",
  label: { de: "Regel löschen", en: "Delete a rule" },
  summary: { de: "Eine Kategorisierungsregel löschen", en: "Delete a categorization rule" },
  roles: bookkeepers,
  input: z.strictObject({ rule: ruleRef }),
  fromSentence: readDeleteRule,
  form: async (context) => [
    pickField("rule", { de: "Regel", en: "Rule" }, ruleOptions(await loadRules(context)), null),
  ],
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreRules,

  async preview(context, input) {
    const rule = await findRule(context, input.rule);
    return {
      title: { de: `Regel ${rule.number} löschen`, en: `Delete rule ${rule.number}` },
      rows: ruleLines(rule, "before"),
      consequence: {
        de: "Ungeprüfte Umsätze, die nach ihr gebucht sind, werden neu eingeordnet. Geprüfte bleiben, wie sie sind, und dienen weiter als Vorbild.",
        en: "Unchecked transactions that it booked are sorted again. Checked ones stay as they are, and still set the example.",
      },
    };
  },

  async run(context, input) {
    const rule = await findRule(context, input.rule);
    await context.tx.delete(rules).where(eq(rules.id, rule.id));
    await queueCategorising(context, { again: "all" });
    return { deleted: shownRule(rule), url: context.url("/bank/rules") };
  },
  report: ({ deleted: { rule }, url }) => ({
    title: { de: `Regel ${rule} ist gelöscht`, en: `Rule ${rule} is deleted` },
    url,
  }),
});
