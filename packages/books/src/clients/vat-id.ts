import { typedNumber } from "@prokura/accounts/identifiers";
import { countryName, type Field, type FieldDeclaration, field, refuse } from "@prokura/core";

/** What follows the prefix in each member state and in Northern Ireland, as VIES lists it, and an example. */
const forms: Record<string, [RegExp, string]> = {
  AT: [/^U\d{8}$/, "U12345678"],
  BE: [/^[01]\d{9}$/, "0123456789"],
  BG: [/^\d{9,10}$/, "123456789"],
  CY: [/^\d{8}[A-Z]$/, "12345678X"],
  CZ: [/^\d{8,10}$/, "12345678"],
  DE: [/^\d{9}$/, "123456789"],
  DK: [/^\d{8}$/, "12345678"],
  EE: [/^\d{9}$/, "123456789"],
  EL: [/^\d{9}$/, "123456789"],
  ES: [/^(?!\d{9})[A-Z\d]\d{7}[A-Z\d]$/, "B12345678"],
  FI: [/^\d{8}$/, "12345678"],
  FR: [/^[A-Z\d]{2}\d{9}$/, "12345678901"],
  HR: [/^\d{11}$/, "12345678901"],
  HU: [/^\d{8}$/, "12345678"],
  IE: [/^(\d{7}[A-Z]{1,2}|\d[A-Z+*]\d{5}[A-Z])$/, "1234567X"],
  IT: [/^\d{11}$/, "12345678901"],
  LT: [/^(\d{9}|\d{12})$/, "123456789"],
  LU: [/^\d{8}$/, "12345678"],
  LV: [/^\d{11}$/, "12345678901"],
  MT: [/^\d{8}$/, "12345678"],
  NL: [/^\d{9}B\d{2}$/, "123456789B01"],
  PL: [/^\d{10}$/, "1234567890"],
  PT: [/^\d{9}$/, "123456789"],
  RO: [/^[1-9]\d{1,9}$/, "12345678"],
  SE: [/^\d{12}$/, "123456789001"],
  SI: [/^\d{8}$/, "12345678"],
  SK: [/^\d{10}$/, "1234567890"],
  XI: [/^(\d{9}|\d{12}|(GD|HA)\d{3})$/, "123456789"],
};

const prefixOf = (country: string): string => (country === "GR" ? "EL" : country);

/** The country that a VAT ID begins with, if it begins with one of those above. */
export function countryOfVatId(typed: string): string | undefined {
  const prefix = prefixOf(typedNumber(typed).compact.slice(0, 2));
  return prefix in forms ? ({ EL: "GR", XI: "GB" }[prefix] ?? prefix) : undefined;
}

/** Checks the form alone. Whether a number was issued, and to whom, only the tax authorities can say. */
export function readVatId(given: unknown, country: string): string {
  const own = prefixOf(country);
  const { compact } = typedNumber(given);
  const whole =
    forms[own]?.[0].test(compact) || (own in forms && /^\d/.test(compact)) ? own + compact : compact;
  const [prefix, rest] = [prefixOf(whole.slice(0, 2)), whole.slice(2)];
  const [form, example] = forms[prefix] ?? [];
  if (form && !form.test(rest)) {
    refuse("notAVatId", {
      de: `„${compact}“ hat nicht die Form einer USt-IdNr. Mit ${prefix} sieht sie so aus: ${prefix}${example}.`,
      en: `“${compact}” does not have the form of a VAT ID. With ${prefix} it looks like this: ${prefix}${example}.`,
    });
  }
  // BR-CO-09: an e-invoice takes no VAT ID without its country.
  if (!/^[A-Z]{2}(?=.*\d)[A-Z\d+*]{2,18}$/.test(whole) || (!form && prefix !== own)) {
    refuse("notAVatId", {
      de: `Eine USt-IdNr. beginnt mit dem Kürzel ihres Landes, hier ${own}. Gibt es keine, lassen Sie das Feld leer.`,
      en: `A VAT ID begins with its country's code, here ${own}. If there is none, leave it empty.`,
    });
  }
  // A business from outside the EU may be registered in any member state.
  if (own in forms && prefix !== own) {
    const { de, en } = countryName(country);
    refuse("vatIdOfOtherCountry", {
      de: `Die USt-IdNr. beginnt mit ${prefix}, das Land ist aber ${de}. Ändern Sie das Land oder die Nummer.`,
      en: `The VAT ID begins with ${prefix}, but the country is ${en}. Change the country or the number.`,
    });
  }
  return prefix + rest;
}

/** Is read in the light of the field `country`, which has to come before it. */
export function clientVatId(declaration: FieldDeclaration<string>): Field<string> {
  return {
    ...field.text(declaration),
    find: (sentence) => /\b[A-Z]{2} ?U?\d[\dA-Z]{7,11}\b/.exec(sentence)?.[0],
    read: (given, around) => readVatId(given, String(around.answer("country"))),
  };
}
