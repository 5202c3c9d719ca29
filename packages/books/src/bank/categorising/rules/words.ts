import { type ChangeLine, formatEuros, type Text, verbatim } from "@prokura/core";
import type { Rule } from "@prokura/db";
import { formatIban } from "../../../vendors/iban-standing";
import { directions } from "../../list/filter";
import { joined } from "../../list/words";
import { partWords, transactionLabels } from "../../transactions/words";
import type { Condition } from "../core/knowledge";
import type { NewRule } from "./form";

export const appliesTo = { de: "Gilt für", en: "Applies to" };

export const ruleTitle = ({ number }: Pick<Rule, "number">): Text => ({
  de: `Regel ${number}`,
  en: `Rule ${number}`,
});

function amountWords({ least, most }: Condition): Text | undefined {
  const [from, to] = [least, most].map((cents) => (cents === null ? undefined : formatEuros(cents)));
  if (from && to) return from === to ? verbatim(from) : { de: `${from} bis ${to}`, en: `${from} to ${to}` };
  if (from) return { de: `ab ${from}`, en: `from ${from}` };
  return to ? { de: `bis ${to}`, en: `up to ${to}` } : undefined;
}

/** `Name enthält „Hetzner“ · Ausgänge · bis 50,00 €` */
export function conditionWords(condition: Condition): Text {
  const { party, memo, iban, direction } = condition;
  const parts = [
    party ? { de: `Name enthält „${party}“`, en: `Name contains “${party}”` } : undefined,
    memo ? { de: `Verwendungszweck enthält „${memo}“`, en: `Memo contains “${memo}”` } : undefined,
    iban ? verbatim(`IBAN ${formatIban(iban)}`) : undefined,
    direction ? directions[direction].label : undefined,
    amountWords(condition),
  ];
  return joined(parts, " · ");
}

/** On a card or in the history, as it comes or goes. */
export function ruleLines(rule: NewRule, side: "before" | "after"): ChangeLine[] {
  return [
    { label: appliesTo, [side]: conditionWords(rule) },
    { label: transactionLabels.category, [side]: partWords(rule) },
  ];
}

export interface ShownRule {
  rule: number;
  appliesTo: Text;
  category: Text;
}

export function shownRule(rule: NewRule & Pick<Rule, "number">): ShownRule {
  return { rule: rule.number, appliesTo: conditionWords(rule), category: partWords(rule) };
}
