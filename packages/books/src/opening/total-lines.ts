import type { Text } from "@prokura/core/pure";
import type { Account, Category, Posting } from "@prokura/db";
import { categories, categoriesFor } from "../categories";
import { accountTitles, places } from "../reports/places";
import type { ProfitView } from "../reports/profit";

const ownTitles = {
  sales: { de: "Umsatz zu 19 % oder als Kleinunternehmer", en: "Sales at 19%, or as a Kleinunternehmer" },
  sales7: { de: "Umsatz zu 7 %", en: "Sales at 7%" },
  salesWithoutVat: { de: "Umsatz im Ausland oder steuerfrei", en: "Sales abroad or exempt" },
  meals: { de: "Bewirtung, in voller Höhe", en: "Business meals, in full" },
  vatReceived: { de: "Eingenommene Umsatzsteuer", en: "VAT received" },
  inputVat: { de: "Gezahlte Vorsteuer", en: "VAT paid on purchases" },
  vatPayments: accountTitles.vatPayments,
  depreciation: accountTitles.depreciation,
} satisfies Record<string, Text>;

/** A line of the year's totals before the start. */
export type TotalLine = Category | keyof typeof ownTitles;

export type TotalGroup = "income" | "expenses" | "taxes";

export const totalTitles: Record<TotalLine, Text> = { ...accountTitles, ...ownTitles };

/** By invoice, VAT is neither income nor expense. */
export function totalLinesFor(view: ProfitView): Record<TotalGroup, TotalLine[]> {
  const own = categoriesFor(view === "booked" ? "gmbh" : null);
  const at = (section: TotalGroup): Category[] =>
    own.filter((id) => id !== "sales" && places[id].booked === section);
  const vat: TotalLine[] = view === "cash" ? ["vatReceived", "inputVat", "vatPayments"] : [];
  return {
    income: ["sales", "sales7", "salesWithoutVat", ...at("income")],
    expenses: [...at("expenses"), "depreciation"],
    taxes: [...vat, ...own.filter((id) => categories[id].kind === "tax" && !places[id].cash)],
  };
}

const [byCash, byInvoice] = [totalLinesFor("cash"), totalLinesFor("booked")];

/** In the order of the form. */
export const allTotalLines: TotalLine[] = [
  ...new Set(
    (["income", "expenses", "taxes"] as const).flatMap((group) =>
      group === "taxes" ? [...byCash[group], ...byInvoice[group]] : byInvoice[group],
    ),
  ),
];

type Kind = Pick<Posting, "account" | "taxCase" | "rate" | "part">;

/** Accounts that no total names, and the line in which earlier books will have counted them. */
const countedAs: Partial<Record<Account, TotalLine>> = {
  outputVat: "vatReceived",
  importVat: "inputVat",
  exchangeGains: "otherIncome",
  exchangeLosses: "otherExpenses",
  badDebts: "otherExpenses",
  undeductedMeals: "meals",
  assetsRetired: "depreciation",
  poolDepreciation: "depreciation",
};

/** The line that holds such postings. By cash, a paid invoice brings in its net and its tax on `receivables`. */
export function totalLineOf({ account, taxCase, rate, part }: Kind, view: ProfitView): TotalLine | undefined {
  const isSale = ["sales", "cashDiscounts", ...(view === "cash" ? ["receivables"] : [])].includes(account);
  if (!isSale) return countedAs[account] ?? allTotalLines.find((line) => line === account);
  if (part === "tax") return "vatReceived";
  if (taxCase !== "domestic" && taxCase !== "smallBusiness") return "salesWithoutVat";
  return rate === 7 ? "sales7" : "sales";
}
