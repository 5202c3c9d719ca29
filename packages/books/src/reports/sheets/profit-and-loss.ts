import type { Context } from "@prokura/core";
import { waitingUntil } from "../../assets/waiting";
import { periodName } from "../../periods/period";
import { beforeStartCautions, runningRemarks, unbookedCautions } from "../cautions";
import { linesByMonth } from "../months-table";
import { linesOfSection, totalLine } from "../profit";
import { type Scope, trendOf } from "../scope";
import {
  asTotal,
  comparedColumns,
  comparedRow,
  extractOf,
  hasAmounts,
  type Sheet,
  type SheetTable,
} from "../sheet";
import { undeductedTables } from "../undeducted";
import { notInProfit, profitBasis } from "../words";

const titles = {
  cash: { de: "Einnahmen-Überschuss-Rechnung", en: "Profit by cash (EÜR)" },
  booked: { de: "Gewinn- und Verlustrechnung", en: "Profit and loss" },
};

export async function profitAndLoss(context: Context, scope: Scope): Promise<Sheet> {
  const { period, before, view, own } = scope;
  const both = [await extractOf(context, view, period), await extractOf(context, view, before)] as const;
  const columns = comparedColumns(period, before);
  const beforeTaxes = totalLine(view, "beforeTaxes");

  const section = (name: "income" | "expenses"): SheetTable => {
    const total = totalLine(view, name);
    const rows = linesOfSection(view, name, own).map((line) => comparedRow(line, both));
    return {
      title: total.label,
      columns,
      rows: [...rows.filter(hasAmounts), asTotal(comparedRow(total, both))],
    };
  };
  const taxes = linesOfSection(view, "profitTaxes", own)
    .map((line) => comparedRow(line, both))
    .filter(hasAmounts);
  const afterTaxes =
    taxes.length > 0 ? [...taxes, asTotal(comparedRow(totalLine(view, "profit"), both))] : [];

  return {
    title: titles[view],
    subtitle: periodName(period),
    basis: profitBasis[view],
    tables: [
      section("income"),
      section("expenses"),
      {
        title: { de: "Ergebnis", en: "Result" },
        columns,
        rows: [asTotal(comparedRow(beforeTaxes, both)), ...afterTaxes],
      },
      ...undeductedTables(both),
      linesByMonth(
        { de: "Ergebnis je Monat", en: "Result by month" },
        [totalLine(view, "income"), totalLine(view, "expenses"), beforeTaxes],
        await extractOf(context, view, trendOf(scope)),
      ),
    ],
    cautions: [
      ...(await unbookedCautions(context, period)),
      ...(await beforeStartCautions(context, period)),
      ...(await waitingUntil(context, period.to)),
    ],
    remarks: [...notInProfit[view], ...runningRemarks(scope)],
  };
}
