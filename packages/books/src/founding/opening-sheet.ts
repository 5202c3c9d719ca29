import { type Cents, formatDay, sum, type Text, verbatim } from "@prokura/core";
import { asTotal, hasAmounts, type Sheet, type SheetRow } from "../reports/sheet";
import type { FoundingStanding } from "./standing";
import { foundingWords } from "./words";

const row = (amount: Cents, de: string, en: string): SheetRow => ({
  label: { de, en },
  figures: [{ amount }],
});

const basis: Text = {
  de: "Vermögen und Schulden am Tag der Beurkundung, vor dem ersten Geschäftsvorfall (§ 242 Abs. 1 HGB). Gründungskosten sind kein Vermögen, sondern Aufwand des ersten Jahres (§ 248 Abs. 1 HGB).",
  en: "What the company owns and owes on the day of the deed, before its first dealings (§ 242(1) HGB). Founding costs are no asset, but an expense of the first year (§ 248(1) HGB).",
};

/** § 272(1) HGB: what is called up and unpaid is a claim, and what is not called up is taken off the capital. */
export function openingSheet({ deed, payments, calledUp }: FoundingStanding): Sheet {
  const { notarisedOn, capital } = deed;
  const early = payments.filter(({ bookedOn }) => bookedOn <= notarisedOn);
  const paid = Math.max(0, Math.min(capital, sum(early.map(({ amount }) => amount))));
  const called = Math.max(calledUp, paid);
  const day = formatDay(notarisedOn);
  const columns = [verbatim(day)];
  const assets = [
    row(called - paid, "Eingeforderte, noch ausstehende Einlagen", "Capital called up and not yet paid in"),
    row(paid, "Geleistete Einlagen", "Contributions received"),
  ];
  const funds = [
    row(capital, "Gezeichnetes Kapital", "Subscribed capital"),
    row(called - capital, "Nicht eingeforderte ausstehende Einlagen", "Capital not called up"),
    row(called < capital ? called : 0, "Eingefordertes Kapital", "Capital called up"),
  ];
  return {
    title: foundingWords.openingSheet,
    subtitle: { de: `zum ${day}`, en: `as at ${day}` },
    basis,
    tables: [
      {
        title: { de: "Aktiva", en: "Assets" },
        columns,
        rows: [...assets.filter(hasAmounts), asTotal(row(called, "Summe Aktiva", "Total assets"))],
      },
      {
        title: { de: "Passiva", en: "Equity and liabilities" },
        columns,
        rows: [
          ...funds.filter(hasAmounts),
          asTotal(row(called, "Summe Passiva", "Total equity and liabilities")),
        ],
      },
    ],
    cautions: [],
    remarks: [foundingWords.notFiled],
  };
}
