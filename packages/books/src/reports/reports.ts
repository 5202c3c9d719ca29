import { type Context, field, type PlainForm, plainForm } from "@prokura/core";
import { categoryField } from "../bank/transactions/parts";
import { pathWith } from "../path-with";
import { type Period, periodKey } from "../periods/period";
import { loadScope, type PeriodRules, type Scope } from "./scope";
import type { Sheet } from "./sheet";
import { balanceSheet } from "./sheets/balance-sheet";
import { type ExpenseOptions, expenses, groupings } from "./sheets/expenses";
import { overview } from "./sheets/overview";
import { profitAndLoss } from "./sheets/profit-and-loss";
import { euer } from "./year-end/euer";
import { trialBalance } from "./year-end/trial-balance";
import { wholeYearOf, yearToClose } from "./year-end/years";

const optional = true;

const period = field.text({
  label: { de: "Zeitraum", en: "Period" },
  help: {
    de: "Zum Beispiel Januar 2027, Q1 2027 oder 2026. Leer für das laufende Geschäftsjahr.",
    en: "Such as January 2027, Q1 2027 or 2026. Leave empty for the current fiscal year.",
  },
  forModel: "2027-01, 2027-Q1, 2027 or 2027-01-15..2027-02-14. Default: this fiscal year",
  maxLength: 80,
  optional,
});

type Options = ExpenseOptions;

interface Kind extends PeriodRules {
  /** Below the company's address. */
  path: string;
  form: Pick<PlainForm<never>, "input" | "view"> & {
    read(given: Record<string, unknown>): Options & { period?: string };
  };
  draw(context: Context, scope: Scope, options: Options): Promise<Sheet>;
}

export type ReportKind = "overview" | "profit" | "expenses" | "balance" | "euer" | "trial";

export const reportKinds: Record<ReportKind, Kind> = {
  overview: { path: "/reports", form: plainForm({ period }), draw: overview },
  profit: { path: "/reports/profit", form: plainForm({ period }), draw: profitAndLoss },
  expenses: {
    path: "/reports/expenses",
    form: plainForm({
      period,
      by: field.choice({ label: { de: "Aufteilung", en: "Grouping" }, options: groupings, optional }),
      category: {
        ...categoryField,
        schema: { type: "string", description: "Only this one, such as software" },
        optional,
      },
    }),
    draw: expenses,
  },
  balance: {
    path: "/reports/balance",
    form: plainForm({
      period: {
        ...period,
        label: { de: "Stichtag oder Zeitraum", en: "Day or period" },
        help: {
          de: "Zum Beispiel 31.12.2026. Von einem Zeitraum zählt das Ende. Leer für heute.",
          en: "Such as 31.12.2026. Of a period, its end counts. Leave empty for today.",
        },
        forModel: "A day, or a period whose end counts: 2026-12-31, 2027-Q1. Default: today",
      },
    }),
    draw: balanceSheet,
  },
  euer: {
    path: "/reports/year-end",
    form: plainForm({
      period: {
        ...period,
        label: { de: "Jahr", en: "Year" },
        help: {
          de: "Zum Beispiel 2026. Leer für das letzte Jahr.",
          en: "Such as 2026. Leave empty for last year.",
        },
        forModel: "A year: 2026. Default: last year",
      },
    }),
    usual: yearToClose,
    widened: wholeYearOf,
    draw: euer,
  },
  trial: {
    path: "/reports/year-end/trial",
    form: plainForm({
      period: {
        ...period,
        help: {
          de: "Zum Beispiel 2026 oder März 2027. Leer für das letzte Geschäftsjahr.",
          en: "Such as 2026 or March 2027. Leave empty for the last fiscal year.",
        },
        forModel: "2026, 2027-01, 2027-Q1 or 2026-07-01..2027-06-30. Default: last fiscal year",
      },
    }),
    usual: yearToClose,
    draw: trialBalance,
  },
};

export interface DrawnReport extends Sheet {
  period: Period;
  options: Options;
  /** Its page and its two files, below the company's address. */
  paths: Record<"page" | "csv" | "pdf", string>;
}

/** From an action's input or a page's address. */
export async function drawReport(
  context: Context,
  report: ReportKind,
  given: Record<string, unknown>,
): Promise<DrawnReport> {
  const { path, form, draw, ...rules } = reportKinds[report];
  const { period: typed, ...options } = form.read(given);
  const scope = await loadScope(context, typed, rules);
  const query = { period: periodKey(scope.period), ...options };
  const file = (format: string): string => pathWith("/reports/download", { report, format, ...query });
  return {
    ...(await draw(context, scope, options)),
    period: scope.period,
    options,
    paths: { page: pathWith(path, query), csv: file("csv"), pdf: file("pdf") },
  };
}
