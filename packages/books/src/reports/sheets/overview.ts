import type { Context } from "@prokura/core";
import { waitingUntil } from "../../assets/waiting";
import { beginningOfBooks } from "../../ledger/sums";
import { type Period, periodName } from "../../periods/period";
import { openingCautions, runningRemarks, unbookedCautions } from "../cautions";
import type { Line } from "../lines";
import { linesByMonth, monthsTable } from "../months-table";
import { accountsAt } from "../places";
import { totalLine } from "../profit";
import { type Scope, trendOf } from "../scope";
import {
  comparedColumns,
  comparedRow,
  type Extract,
  extractOf,
  figureOf,
  narrowed,
  rowsByMonth,
  type Sheet,
} from "../sheet";
import { notInProfit, profitBasis } from "../words";

/** Depreciation lowers the profit and costs no money. With what is not deductible it is the other way round. */
const paidOut = accountsAt("cash", "expenses", "undeducted").filter(
  (account) => !["depreciation", "poolDepreciation", "assetsRetired"].includes(account),
);

export const flows: Line[] = [
  { ...totalLine("cash", "income"), label: { de: "Eingegangen", en: "Money in" } },
  { label: { de: "Ausgezahlt", en: "Money out" }, selection: { accounts: paidOut }, side: "debit" },
];

const sales: Line = {
  label: { de: "Umsatz nach Rechnung, netto", en: "Sales by invoice, net" },
  selection: { accounts: ["sales", "cashDiscounts"] },
  side: "credit",
};

const holdings: Line[] = [
  {
    label: { de: "Geld laut Buchungen", en: "Cash in the books" },
    selection: { accounts: accountsAt("booked", "bank", "cash", "inTransit") },
    side: "debit",
  },
  {
    label: { de: "Offene Forderungen", en: "Owed to you" },
    selection: { accounts: ["receivables"] },
    side: "debit",
  },
  {
    label: { de: "Offene Verbindlichkeiten", en: "You owe vendors" },
    selection: { accounts: ["payables"] },
    side: "credit",
  },
];

export const overviewLines: Line[] = [sales, ...holdings];

const basis = {
  de: "Eingegangen und ausgezahlt ist das Geld des laufenden Geschäfts, mit Umsatzsteuer und ohne Anlagen, Darlehen, Kapital, Privates und Steuern auf den Gewinn. Geld und offene Posten gelten am Ende des Zeitraums.",
  en: "Money in and out is that of running the business, with VAT and without equipment, loans, capital, private items and taxes on profit. Cash and open items are as at the end of the period.",
};

export async function overview(context: Context, scope: Scope): Promise<Sheet> {
  const { period, before, view } = scope;
  const trend = trendOf(scope);
  const until = ({ to }: Period): Promise<Extract> =>
    extractOf(context, "booked", { from: beginningOfBooks, to });
  const paid = [await extractOf(context, "cash", period), await extractOf(context, "cash", before)] as const;
  const billed = [
    await extractOf(context, "booked", period),
    await extractOf(context, "booked", before),
  ] as const;
  const held = [await until(period), await until(before)] as const;
  const profit = totalLine(view, "beforeTaxes");

  const paidByMonth = await extractOf(context, "cash", trend);
  const monthEnds = rowsByMonth(paidByMonth, ({ period: { to } }) =>
    holdings.map((line) => figureOf(line, narrowed(held[0], { to }))),
  );
  return {
    title: { de: "Finanzüberblick", en: "Financial overview" },
    subtitle: periodName(period),
    basis,
    tables: [
      {
        title: { de: "Auf einen Blick", en: "At a glance" },
        shape: "keyFigures",
        columns: comparedColumns(period, before),
        rows: [
          ...flows.map((line) => comparedRow(line, paid)),
          comparedRow(sales, billed),
          comparedRow(profit, view === "cash" ? paid : billed),
          ...holdings.map((line) => comparedRow(line, held)),
        ],
      },
      linesByMonth(
        { de: "Ein- und Auszahlungen je Monat", en: "Money in and out by month" },
        flows,
        paidByMonth,
      ),
      linesByMonth(
        { de: "Ergebnis je Monat", en: "Result by month" },
        [profit],
        await extractOf(context, view, trend),
      ),
      monthsTable(
        { de: "Stand am Monatsende", en: "At the end of each month" },
        holdings.map(({ label }) => label),
        monthEnds,
      ),
    ],
    cautions: [
      ...(await unbookedCautions(context, { from: beginningOfBooks, to: period.to })),
      ...(await openingCautions(context)),
      ...(await waitingUntil(context, period.to)),
    ],
    remarks: [profitBasis[view], ...notInProfit[view].slice(0, 1), ...runningRemarks(scope)],
  };
}
