import { type Text, verbatim } from "@prokura/core/pure";
import type { Chart } from "@prokura/db";

export const chartNames: Record<Chart, string> = { skr03: "SKR03", skr04: "SKR04" };

export const otherChart = (chart: Chart): Chart => (chart === "skr03" ? "skr04" : "skr03");

export const chartLabels = {
  title: { de: "Kontenplan", en: "Chart of accounts" },
  chart: { de: "Kontenrahmen", en: "Standard chart" },
  account: { de: "Konto", en: "Account" },
  name: verbatim("Name"),
  countsAs: { de: "Zählt als", en: "Counts as" },
  balance: { de: "Saldo", en: "Balance" },
} satisfies Record<string, Text>;

export const numberLabel = (chart: Chart): Text => ({
  de: `Nummer im ${chartNames[chart]}`,
  en: `Number in ${chartNames[chart]}`,
});

const costs = { de: "Betriebliche Ausgaben", en: "Operating costs" };
const goods = { de: "Waren und Fremdleistungen", en: "Goods and subcontractors" };

/** By an account's first digit. Prokura posts to no other class. */
export const classTitles: Record<Chart, Record<number, Text>> = {
  skr03: {
    0: { de: "Anlagen und Kapital", en: "Fixed assets and capital" },
    1: { de: "Geld, Forderungen und Schulden", en: "Money, claims and debts" },
    2: { de: "Zinsen, Steuern und Sonstiges", en: "Interest, taxes and other items" },
    3: goods,
    4: costs,
    8: { de: "Umsatz", en: "Sales" },
  },
  skr04: {
    0: { de: "Anlagen", en: "Fixed assets" },
    1: { de: "Geld und Forderungen", en: "Money and claims" },
    2: { de: "Eigenkapital", en: "Equity" },
    3: { de: "Schulden", en: "Debts" },
    4: { de: "Umsatz und sonstige Erträge", en: "Sales and other income" },
    5: goods,
    6: costs,
    7: { de: "Zinsen und Steuern", en: "Interest and taxes" },
  },
};

export const onlyAnExtract = {
  de: "Prokura führt nur die Konten, die es selbst braucht, unter eigenen Namen. DATEVs Kontenrahmen hat weit mehr.",
  en: "Prokura holds only the accounts that it needs, under names of its own. DATEV's chart has many more.",
};
