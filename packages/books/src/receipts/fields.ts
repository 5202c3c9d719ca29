import {
  type Cents,
  type Field,
  type FieldDeclaration,
  field,
  formatAmount,
  refuse,
  typedText,
  verbatim,
} from "@prokura/core";
import { minus } from "../terms/figures";

/** In the receipt's currency, whichever that is. */
export function taxAmount(declaration: FieldDeclaration<Cents>): Field<Cents> {
  const money = field.money(declaration);
  const written = (cents: Cents): string => formatAmount(cents, { alwaysCents: true });
  return {
    ...money,
    control: "text",
    schema: { type: "number" },
    read: (given, around) =>
      money.read(typeof given === "number" ? Math.abs(given) : typedText(given).replace(minus, ""), around),
    show: (cents) => verbatim(written(cents)),
    edit: written,
  };
}

export function signedAmount(declaration: FieldDeclaration<Cents>): Field<Cents> {
  const unsigned = taxAmount(declaration);
  return {
    ...unsigned,
    read(given, around) {
      const cents = unsigned.read(given, around);
      return minus.test(typedText(given)) ? 0 - cents : cents;
    },
  };
}

const signs: Record<string, string> = { "€": "EUR", EURO: "EUR", $: "USD", "£": "GBP" };

export function currencyCode(declaration: FieldDeclaration<string>): Field<string> {
  return {
    ...field.text(declaration),
    schema: { type: "string", description: "ISO 4217" },
    read(given) {
      const typed = typedText(given).toUpperCase();
      const code = signs[typed] ?? typed;
      if (Intl.supportedValuesOf("currency").includes(code)) return code;
      refuse("unknownCurrency", {
        de: "Geben Sie das Kürzel der Währung an, etwa EUR, USD oder CHF.",
        en: "Enter the currency's code, such as EUR, USD or CHF.",
      });
    },
  };
}
