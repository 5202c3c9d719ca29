import { sum, type Text } from "@prokura/core";
import type { OwnAccount } from "../chart/own";
import { type Side, signed } from "../ledger/selection";
import { balanceLines } from "./balance-groups";
import { type Contrary, contraryIn, totalOfContrary } from "./contrary";
import { amountOf, type Line, withOwnAccounts } from "./lines";
import { totalLine } from "./profit";
import { asTotal, type Extract, type Figure, figureOf, hasAmounts, type SheetRow } from "./sheet";

/** The books up to a day: all of them, and split where its fiscal year begins. */
export interface Books {
  all: Extract;
  earlierYears: Extract;
  year: Extract;
  contrary: readonly Contrary[];
}

const result = totalLine("booked", "profit");
const words = {
  earlier: { de: "Ergebnis früherer Jahre", en: "Result of earlier years" },
  year: { de: "Ergebnis des Geschäftsjahres", en: "Result of the fiscal year" },
  equity: { de: "Eigenkapital", en: "Equity" },
  assets: { de: "Summe Aktiva", en: "Total assets" },
  funds: { de: "Summe Passiva", en: "Total equity and liabilities" },
} satisfies Record<string, Text>;

function together(label: Text, side: Side, lines: readonly Line[]): Line {
  return { label, side, selection: { accounts: lines.flatMap(({ selection }) => selection.accounts ?? []) } };
}

const stands = (line: Line, { all }: Books): boolean => amountOf(line, all.sums) > 0;

/** Undefined unless the line's accounts hold both assets and debts. */
function splitFigure(line: Line, { all, contrary }: Books): Figure | undefined {
  const { amount, path } = figureOf(line, all);
  const apart = signed(totalOfContrary(contraryIn(contrary, line.selection)), line.side);
  if (apart === 0 || apart === amount) return undefined;
  return apart > 0
    ? { amount: apart, path: `${path}&contrary=only` }
    : { amount: amount - apart, path: `${path}&contrary=except` };
}

/** Both sides, with a column for each of `days`. */
export function balanceRows(
  days: readonly Books[],
  isCompany: boolean,
  own: readonly OwnAccount[],
): { assets: SheetRow[]; funds: SheetRow[]; equity: SheetRow } {
  const lines = balanceLines(isCompany);
  const row = (label: Text, figure: (books: Books) => Figure | undefined): SheetRow => ({
    label,
    figures: days.map(figure),
  });
  const on = (side: Side): Line[] => lines.others.map((group) => group[side]);

  const bySign = (side: Side): SheetRow[] =>
    on(side).flatMap((group) =>
      withOwnAccounts(group, own).map((line) =>
        row(
          line.label,
          (books) =>
            splitFigure(line, books) ?? (stands(group, books) ? figureOf(line, books.all) : undefined),
        ),
      ),
    );
  const total = (label: Text, side: Side, more: Line[]): SheetRow =>
    asTotal(
      row(label, (books) => {
        const split = on(side).flatMap((line) => splitFigure(line, books)?.amount ?? []);
        const whole = on(side).filter((line) => stands(line, books) && !splitFigure(line, books));
        const figure = figureOf(together(label, side, [...more, ...whole]), books.all);
        return split.length === 0 ? figure : { amount: figure.amount + sum(split) };
      }),
    );
  const equityLines = [...lines.equity, result];
  const equity = asTotal(
    row(words.equity, ({ all }) => figureOf(together(words.equity, "credit", equityLines), all)),
  );
  const equityRows = [
    ...lines.equity
      .flatMap((group) => withOwnAccounts(group, own))
      .map((line) => row(line.label, ({ all }) => figureOf(line, all))),
    row(words.earlier, ({ earlierYears }) => figureOf(result, earlierYears)),
    row(words.year, ({ year }) => figureOf(result, year)),
  ];
  return {
    assets: [...bySign("debit").filter(hasAmounts), total(words.assets, "debit", [])],
    funds: [
      ...equityRows.filter(hasAmounts),
      equity,
      ...bySign("credit").filter(hasAmounts),
      total(words.funds, "credit", equityLines),
    ],
    equity,
  };
}
