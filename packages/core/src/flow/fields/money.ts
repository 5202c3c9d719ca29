import { type Cents, formatAmount, formatEuros } from "../../money";
import { refuse } from "../../refusal";
import { verbatim } from "../../text";
import { type Field, type FieldDeclaration, typedText } from "../field";
import { amountChoice, findAmount, parseAmount } from "../parse/amount";
import { parsePortion, wholeEurosOf } from "../parse/portion";

type Declaration = FieldDeclaration<Cents>;

/** Stored as cents, given and returned as euros. */
export function money(declaration: Declaration): Field<Cents> {
  return {
    ...declaration,
    control: "money",
    schema: { type: "number", description: "Euros" },
    // A JSON number has one decimal mark, so 1.125 must not be read as thousands.
    read: (given) =>
      parseAmount(typeof given === "number" ? String(given).replace(/\.\d{3}$/, "$&0") : typedText(given)),
    find: findAmount,
    show: (cents) => verbatim(formatEuros(cents)),
    edit: formatAmount,
    plain: (cents) => cents / 100,
  };
}

export function wholeEuros(declaration: Declaration): Field<Cents> {
  const amount = money(declaration);
  return {
    ...amount,
    schema: { type: "integer", description: "Whole euros" },
    read(given, around) {
      const cents = amount.read(given, around);
      if (cents >= 100 && cents % 100 === 0) return cents;
      const below = cents - (cents % 100);
      refuse(
        "notWholeEuros",
        { de: "Geben Sie volle Euro ein, mindestens 1 €.", en: "Enter whole euros, at least 1 €." },
        { choices: [below, below + 100].filter(Boolean).map(amountChoice) },
      );
    },
  };
}

/** Whole euros from nothing upwards. With `mayBeLoss`, a minus sign makes it negative. */
export function estimate({ mayBeLoss, ...declaration }: Declaration & { mayBeLoss?: boolean }): Field<Cents> {
  const amount = money(declaration);
  return {
    ...amount,
    schema: { type: "integer", description: mayBeLoss ? "Euros, negative for a loss" : "Euros" },
    find(sentence) {
      // The amount alone would turn a loss into a profit.
      return /verlust|loss|minus|[-−–] ?\d/i.test(sentence) ? undefined : findAmount(sentence);
    },
    read(given, around) {
      const unsigned = mayBeLoss ? typedText(given).replace(/^(?:[-−–]|minus) ?/i, "") : typedText(given);
      const sign = unsigned === typedText(given) ? 1 : -1;
      const cents = amount.read(typeof given === "number" ? sign * given : unsigned, around);
      if (cents % 100 === 0) return cents && sign * cents;
      refuse("notWholeEuros", { de: "Schätzen Sie in vollen Euro.", en: "Estimate in whole euros." });
    },
  };
}

/** Whole euros, which may be typed as a percentage or fraction of the amount that `of` names. */
export function portion({ of, ...declaration }: Declaration & { of: string }): Field<Cents> {
  const amount = wholeEuros(declaration);
  return {
    ...amount,
    schema: {
      type: ["integer", "string"],
      description: `Whole euros, or a part of ${of} as the user gave it ("60%", "1/3"). Never round it yourself`,
    },
    read(given, around) {
      const part = parsePortion(typedText(given));
      if (!part) return amount.read(given, around);
      const total = around.answer(of);
      if (typeof total === "number") return wholeEurosOf(part, total, typedText(given));
      refuse("totalUnknown", {
        de: "Für Prozente fehlt noch der Gesamtbetrag. Geben Sie ihn zuerst an, oder hier einen Betrag in Euro.",
        en: "A percentage needs the total first. Enter that, or give this amount in euros.",
      });
    },
  };
}
