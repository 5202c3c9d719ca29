import { type Action, defineAction, type Wording } from "@prokura/core";
import { isIncorporated } from "../paper/parties";
import {
  readBalanceRequest,
  readExpenseRequest,
  readReportRequest,
  readYearEndRequest,
} from "../sentences/reports";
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
      de: "Gewinn und Verlust für einen Zeitraum zeigen",
      en: "Show the profit and loss statement for a period",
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
      de: "Die Bilanz zu einem Stichtag zeigen",
      en: "Show the balance sheet at a date",
    },
    instructions: "It is provisional, and never the annual accounts.",
    fromSentence: readBalanceRequest,
  }),
  defineReport("euer", {
    id: "report.euer",
    label: { de: "Zahlen für die Anlage EÜR ansehen", en: "Look at the figures for Anlage EÜR" },
    summary: {
      de: "Das Jahr nach den Zeilen der Anlage EÜR für die Steuererklärung zeigen",
      en: "Show a year by the lines of Anlage EÜR for the tax return",
    },
    instructions: "Say that Prokura files no annual return, and which year's form the lines are of.",
    suits: (company) => !isIncorporated(company),
    collidesWith: {
      "report.profit_and_loss": {
        de: "Das Jahr nach den Zeilen der Anlage EÜR für die Steuererklärung, oder den Gewinn nach Kategorien?",
        en: "The year by the lines of Anlage EÜR for your tax return, or the profit by category?",
      },
    },
    fromSentence: readYearEndRequest,
  }),
  defineReport("trial", {
    id: "report.trial_balance",
    label: { de: "Summen- und Saldenliste ansehen", en: "Look at the trial balance" },
    summary: {
      de: "Die Summen- und Saldenliste nach Kontonummern für den Steuerberater zeigen",
      en: "Show the trial balance by account number for the tax advisor",
    },
    instructions: "A minus is a credit. Say that Prokura files no annual return.",
    collidesWith: {
      "report.balance_sheet": {
        de: "Jedes Konto mit Soll, Haben und Saldo, oder die Bilanz mit Vermögen und Schulden?",
        en: "Every account with debit, credit and balance, or the balance sheet with assets and debts?",
      },
      "datev.export": {
        de: "Die Summen- und Saldenliste zum Lesen, oder alle Buchungen als DATEV-Datei?",
        en: "The trial balance to read, or all entries as a DATEV file?",
      },
    },
    fromSentence: readYearEndRequest,
  }),
];
