import { type Action, defineAction, type Wording } from "@prokura/core";
import { readBalanceRequest, readExpenseRequest, readReportRequest } from "../sentences/reports";
import { drawReport, type ReportKind, reportKinds } from "./reports";
import { reportCard, shownReport } from "./shown";

const shared =
  "Amounts are euros. The user sees the figures: answer in brief, and name what is `notIncluded`.";

function defineReport(kind: ReportKind, { instructions, ...wording }: Wording): Action {
  const { form } = reportKinds[kind];
  return defineAction({
    ...wording,
    instructions: `${instructions} ${shared}`,
    input: form.input,
    form: async () => form.view({}),
    writes: false,
    run: async (context, given) => shownReport(context, await drawReport(context, kind, given)),
    report: reportCard,
  });
}

export const reportActions: Action[] = [
  defineReport("overview", {
    id: "report.overview",
    label: { de: "Finanzüberblick ansehen", en: "Look at the financial overview" },
    summary: {
      de: "Einen Finanzüberblick zeigen: Einnahmen, Ausgaben, Liquidität und offene Posten",
      en: "Show a financial overview: money in and out, cash and open items",
    },
    instructions: "Cash in the books is not the bank's balance.",
    fromSentence: readReportRequest,
  }),
  defineReport("profit", {
    id: "report.profit_and_loss",
    label: { de: "Gewinn und Verlust ansehen", en: "Look at profit and loss" },
    summary: {
      de: "Die Gewinn- und Verlustrechnung oder EÜR für einen Zeitraum zeigen",
      en: "Show the profit and loss statement or EÜR for a period",
    },
    instructions: "The legal form decides whether it counts by cash or by invoice: say which.",
    fromSentence: readReportRequest,
  }),
  defineReport("expenses", {
    id: "report.expenses",
    label: { de: "Ausgaben auswerten", en: "Break down expenses" },
    summary: {
      de: "Ausgaben nach Kategorie, Empfänger oder Monat auswerten",
      en: "Break down spending by category, payee or month",
    },
    instructions: "For one category over time or by payee, give both `category` and `by`.",
    fromSentence: readExpenseRequest,
  }),
  defineReport("balance", {
    id: "report.balance_sheet",
    label: { de: "Bilanz ansehen", en: "Look at the balance sheet" },
    summary: {
      de: "Die Bilanz oder die Summen- und Saldenliste zu einem Stichtag zeigen",
      en: "Show the balance sheet or trial balance at a date",
    },
    instructions: "It is provisional, and never the annual accounts.",
    fromSentence: readBalanceRequest,
  }),
];
