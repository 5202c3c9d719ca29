import { iban } from "@prokura/accounts/identifiers";
import { field, plainForm, refuse } from "@prokura/core";
import type { Rule } from "@prokura/db";
import type { OwnPurpose } from "../../../categories";
import { directions, refuseReversedAmounts } from "../../list/filter";
import { businessShareField, checkedShare, checkedVat, vatField } from "../../transactions/parts";
import { purposeField } from "../../transactions/purpose-field";
import type { Condition } from "../core/knowledge";
import { wordsOf } from "../known/phrases";

const optional = true;

export const ruleForm = (own?: OwnPurpose[]) =>
  plainForm({
    party: field.text({
      label: { de: "Name enthält", en: "Name contains" },
      help: { de: "Ganze Wörter, etwa „Hetzner“.", en: "Whole words, such as “Hetzner”." },
      forModel: "The shortest telling words of the payee's or payer's name",
      maxLength: 100,
      optional,
    }),
    memo: field.text({
      label: { de: "Verwendungszweck enthält", en: "Memo contains" },
      maxLength: 100,
      optional,
    }),
    iban: iban({ label: { de: "IBAN der Gegenpartei", en: "The party's IBAN" }, optional }),
    direction: field.choice({ label: { de: "Richtung", en: "Direction" }, options: directions, optional }),
    least: field.money({
      label: { de: "Betrag ab", en: "Amount from" },
      forModel: "Without a sign",
      optional,
    }),
    most: field.money({ label: { de: "Betrag bis", en: "Amount up to" }, optional }),
    category: purposeField(own),
    vat: vatField,
    businessShare: businessShareField,
  });

export type NewRule = Condition & Pick<Rule, "category" | "own" | "vat" | "businessShare">;

function requireWords(field: string, text: string | null): void {
  if (text === null || wordsOf(text).join("").length >= 2) return;
  const message = {
    de: "Geben Sie mindestens zwei Buchstaben oder Ziffern an. Satzzeichen zählen beim Vergleich nicht.",
    en: "Give at least two letters or digits. Punctuation does not count in the comparison.",
  };
  refuse("ruleTooWide", message, { field });
}

export function readRule(
  legalForm: string | null,
  own: OwnPurpose[],
  given: Record<string, unknown>,
): NewRule {
  const values = ruleForm(own).read(given);
  const {
    party = null,
    memo = null,
    iban = null,
    direction = null,
    least = null,
    most = null,
    category: purpose,
  } = values;
  if (!party && !memo && !iban) {
    const message = {
      de: "Sagen Sie, für welche Umsätze die Regel gilt: mit einem Namen, Wörtern im Verwendungszweck oder einer IBAN.",
      en: "Say which transactions the rule is for: with a name, words in the memo or an IBAN.",
    };
    refuse("ruleTooWide", message, { field: "party" });
  }
  requireWords("party", party);
  requireWords("memo", memo);
  refuseReversedAmounts(values);
  if (!purpose)
    refuse(
      "categoryMissing",
      { de: "Wählen Sie eine Kategorie.", en: "Choose a category." },
      { field: "category" },
    );
  return {
    party,
    memo,
    iban,
    direction,
    least,
    most,
    category: purpose.category,
    own: purpose.own ?? null,
    vat: checkedVat({ legalForm }, purpose.category, values.vat),
    businessShare: checkedShare(purpose.category, values.businessShare) ?? null,
  };
}
