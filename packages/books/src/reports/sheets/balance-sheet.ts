import { addDays, type Context, type Day, formatDay, verbatim } from "@prokura/core";
import { beginningOfBooks } from "../../ledger/sums";
import { type Books, balanceRows } from "../balance";
import { openingCautions, unbookedCautions } from "../cautions";
import { contraryOn } from "../contrary";
import { fiscalYearOf, isRunning, type Scope } from "../scope";
import { extractOf, narrowed, type Sheet } from "../sheet";
import { notInProfit } from "../words";

const basis = {
  booked: {
    de: "Was das Unternehmen besitzt und schuldet, nach dem, was bis zu diesem Tag gebucht ist. Die Zahlen sind vorläufig.",
    en: "What the company owns and owes, by what is booked up to that day. It is provisional.",
  },
  cash: {
    de: "Was das Geschäft besitzt und schuldet. Wer den Gewinn nach Zahlung ermittelt, braucht keine Bilanz. Ihr Ergebnis zählt nach Rechnung und weicht daher vom Gewinn der EÜR ab.",
    en: "What the business owns and owes. With profit by cash you need no balance sheet. Its result counts by invoice, and so differs from the profit of the EÜR.",
  },
};

const inDeficit = {
  de: "Nach diesen Zahlen ist das Eigenkapital aufgebraucht. Klären Sie bald mit Ihrer Steuerberatung, ob die Gesellschaft überschuldet ist (§ 15a InsO).",
  en: "By these figures the equity is used up. Ask your tax advisor soon whether the company is over-indebted (§ 15a InsO).",
};

/** At the end of the period, or today while it runs, beside the end of the fiscal year before. */
export async function balanceSheet(context: Context, scope: Scope): Promise<Sheet> {
  const { view, own, fiscalYearStart } = scope;
  const day = isRunning(scope) ? scope.today : scope.period.to;
  const ever = await extractOf(context, "booked", { from: beginningOfBooks, to: day });
  const booksAt = async (to: Day): Promise<Books> => {
    const [all, { from }] = [narrowed(ever, { to }), fiscalYearOf(to, fiscalYearStart)];
    const [earlierYears, year] = [narrowed(all, { to: addDays(from, -1) }), narrowed(all, { from })];
    return { all, earlierYears, year, contrary: await contraryOn(context, to) };
  };
  const now = await booksAt(day);
  const days = [now, await booksAt(now.earlierYears.period.to)];
  const isCompany = view === "booked";
  const { assets, funds, equity } = balanceRows(days, isCompany, own);
  const columns = days.map(({ all }) => verbatim(formatDay(all.period.to)));

  return {
    title: { de: "Bilanz", en: "Balance sheet" },
    subtitle: { de: `zum ${formatDay(day)}`, en: `as at ${formatDay(day)}` },
    basis: basis[view],
    tables: [
      { title: { de: "Aktiva", en: "Assets" }, columns, rows: assets },
      { title: { de: "Passiva", en: "Equity and liabilities" }, columns, rows: funds },
    ],
    cautions: [...(await unbookedCautions(context, ever.period)), ...(await openingCautions(context))],
    remarks: [
      ...(isCompany && (equity.figures[0]?.amount ?? 0) < 0 ? [inDeficit] : []),
      ...notInProfit.booked,
    ],
  };
}
