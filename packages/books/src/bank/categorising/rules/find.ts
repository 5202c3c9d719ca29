import { type Context, fold, type Option, refuse, typedText } from "@prokura/core";
import { type Rule, rules } from "@prokura/db";
import { desc, eq } from "drizzle-orm";
import { joined } from "../../list/words";
import { partWords } from "../../transactions/words";
import { conditionWords, ruleTitle } from "./words";

/** The newest first. */
export function loadRules({ tx, actor }: Context): Promise<Rule[]> {
  return tx.select().from(rules).where(eq(rules.companyId, actor.companyId)).orderBy(desc(rules.number));
}

export function rulesMentioning(all: readonly Rule[], text: string): Rule[] {
  const words = fold(text).split(/\s+/);
  return all.filter((rule) => {
    const { de, en } = partWords(rule);
    const held = fold([rule.party, rule.memo, rule.iban, de, en].join(" "));
    return words.every((word) => held.includes(word));
  });
}

export function ruleOptions(all: readonly Rule[]): Option[] {
  return all.map((rule) => ({
    value: String(rule.number),
    label: joined([ruleTitle(rule), conditionWords(rule), partWords(rule)], " · "),
  }));
}

/** By its number, or by words that only one rule has. */
export async function findRule(context: Context, ref: string): Promise<Rule> {
  const [all, typed] = [await loadRules(context), typedText(ref)];
  const [, digits] = /^(?:(?:regel|rule) )?(?:nr\.? ?|#)?(\d{1,9})$/i.exec(typed) ?? [];
  const found = digits ? all.filter(({ number }) => number === Number(digits)) : rulesMentioning(all, typed);
  const [rule, another] = found;
  if (rule && !another) return rule;
  if (another) {
    const message = {
      de: "Mehrere Regeln passen. Welche meinen Sie?",
      en: "Several rules fit. Which one do you mean?",
    };
    refuse("ambiguousRule", message, { field: "rule", choices: ruleOptions(found.slice(0, 10)) });
  }
  const message = {
    de: `Es gibt keine Regel „${typed}“. Sehen Sie in der Liste der Regeln nach.`,
    en: `There is no rule “${typed}”. Look it up in the list of rules.`,
  };
  refuse("unknownRule", message, { field: "rule" });
}
