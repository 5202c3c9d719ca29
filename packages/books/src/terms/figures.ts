import {
  type Cents,
  type Field,
  type FieldDeclaration,
  field,
  fold,
  refuse,
  typedText,
  verbatim,
} from "@prokura/core/pure";
import { currencies, formatMoney } from "../paper";

const largestQuantity = 999_999;
export const minus = /^[-−–] ?/;

/** With a decimal comma and no grouping, so that it reads back as it was. */
export function formatFigure(figure: number): string {
  return String(figure).replace(".", ",");
}

/** Digits with either decimal mark. Undefined for anything else, and for too many decimals. */
function decimalIn(typed: string, places: number): number | undefined {
  const [isDecimal, decimals = ""] = /^(?=.*\d)\d{0,9}(?:[.,](\d+))?$/.exec(typed) ?? [];
  return isDecimal && decimals.replace(/0+$/, "").length <= places
    ? Number(typed.replace(",", "."))
    : undefined;
}

function figure(
  declaration: FieldDeclaration<number>,
  read: Field<number>["read"],
  suffix = "",
): Field<number> {
  const show: Field<number>["show"] = (value) => verbatim(formatFigure(value) + suffix);
  return { ...declaration, control: "text", schema: { type: "number" }, read, show, edit: formatFigure };
}

export function percentIn(given: unknown): number | undefined {
  return decimalIn(fold(typedText(given)).replace(/ ?(%|prozent|per ?cent)$/, ""), 2);
}

export function percent(declaration: FieldDeclaration<number>, most = 100): Field<number> {
  const read = (given: unknown): number => {
    const value = percentIn(given);
    if (value !== undefined && value <= most) return value;
    refuse("notAPercentage", {
      de: `Geben Sie einen Prozentsatz von 0 bis ${most} mit höchstens zwei Nachkommastellen ein.`,
      en: `Enter a percentage from 0 to ${most}, with at most two decimals.`,
    });
  };
  return figure(declaration, read, "\u00a0%");
}

/** No currency on offer is worth less than a thousandth of a euro, so either mark is the decimal one. */
export function exchangeRate(declaration: FieldDeclaration<number>): Field<number> {
  return figure(declaration, (given) => {
    const value = decimalIn(typedText(given), 6);
    if (value !== undefined && value >= 0.1 && value < 1000) return value;
    refuse("notAnExchangeRate", {
      de: "Geben Sie an, wie viel ein Euro in der Währung ist, etwa 1,0856, mit höchstens sechs Nachkommastellen.",
      en: "Enter what one euro buys, such as 1,0856, with at most six decimals.",
    });
  });
}

/** Figures are German here, so `1.500` is fifteen hundred and `1,125` a fraction. `1,500` and `1.125` leave doubt. */
function withoutGrouping(typed: string, sign: number): string {
  if (/^[1-9]\d{0,2}(\.(?!.00)\d{3}|,\d\d0)$/.test(typed)) {
    const readings = [typed.replace(/\D/, ""), typed.replace(",", ".")].map((one) => sign * Number(one));
    const values = readings.map(formatFigure);
    refuse(
      "ambiguousQuantity",
      {
        de: "Diese Menge lässt sich auf zwei Arten lesen. Welche meinen Sie?",
        en: "This quantity can be read in two ways. Which do you mean?",
      },
      { choices: values.map((value) => ({ value, label: verbatim(value) })) },
    );
  }
  if (/^[1-9]\d{0,2}([. '’]\d{3})+(,\d+)?$/.test(typed)) return typed.replace(/[. '’]/g, "");
  return /^[1-9]\d{0,2}(,\d{3})+\.\d+$/.test(typed) ? typed.replaceAll(",", "") : typed;
}

export function quantity(declaration: FieldDeclaration<number>): Field<number> {
  return figure(declaration, (given) => {
    const typed = typedText(given);
    const [sign, unsigned] = [minus.test(typed) ? -1 : 1, typed.replace(minus, "")];
    const value = decimalIn(typeof given === "number" ? unsigned : withoutGrouping(unsigned, sign), 3);
    if (value !== undefined && value <= largestQuantity) return value && sign * value;
    refuse("notAQuantity", {
      de: "Geben Sie eine Menge wie 3 oder 1,5 ein: bis 999.999, mit höchstens drei Nachkommastellen.",
      en: "Enter a quantity such as 3 or 1,5: up to 999.999, with at most three decimals.",
    });
  });
}

const symbols: Record<string, string> = {
  EUR: "€|euros?",
  USD: "us\\$|\\$",
  GBP: "£",
  CHF: "fr\\.",
  ...Object.fromEntries(["AUD", "CAD", "HKD", "NZD", "SGD"].map((code) => [code, "\\$"])),
};
const anyCurrency = new RegExp(`[€$£]|(?<![a-z])(euros?|${currencies.join("|")})(?![a-z])`, "i");

/** An amount in a document's currency. It may name that currency and no other: `500 €` is not 500 dollars. */
export function inCurrency(money: Field<Cents>, currency: string): Field<Cents> {
  const own = new RegExp([symbols[currency] ?? [], currency].flat().join("|"), "gi");
  return {
    ...money,
    show: (amount) => verbatim(formatMoney(amount, currency)),
    read(given, around) {
      if (typeof given !== "string") return money.read(given, around);
      const typed = typedText(given).replace(own, "").trim();
      if (!anyCurrency.test(typed)) return money.read(typed, around);
      refuse("otherCurrency", {
        de: `Das Dokument lautet auf ${currency}. Geben Sie den Betrag in ${currency} an.`,
        en: `The document is in ${currency}. Give the amount in ${currency}.`,
      });
    },
  };
}

export function price(declaration: FieldDeclaration<Cents>, currency: string): Field<Cents> {
  const money = inCurrency(field.money(declaration), currency);
  return {
    ...money,
    schema: { type: "number" },
    read(given, around) {
      const typed = typedText(given).replace(/ (netto|net)$/i, "");
      if (minus.test(typed.replace(anyCurrency, "").trim())) {
        refuse("negativePrice", {
          de: "Ein Preis ist nie negativ. Um etwas abzuziehen, geben Sie eine negative Menge an.",
          en: "A price is never negative. To take something off, give a negative quantity.",
        });
      }
      if (/brutto|gross|in[ck]l/i.test(typed)) {
        refuse("grossPrice", {
          de: "Preise sind netto. Teilen Sie einen Bruttopreis durch 1,19, bei 7 % durch 1,07.",
          en: "Prices are net. Divide a gross price by 1.19, or by 1.07 at 7%.",
        });
      }
      return money.read(typeof given === "number" ? given : typed, around);
    },
  };
}
