import { addDays, type Cents, type Context, type Day, sum, verbatim } from "@prokura/core";
import { waitingUntil } from "../../assets/waiting";
import { accountNumberText } from "../../chart/standard";
import { grouped } from "../../grouped";
import { itemsPath, type Side, signed } from "../../ledger/selection";
import { beginningOfBooks } from "../../ledger/sums";
import { type Period, periodName } from "../../periods/period";
import { openingCautions, unbookedCautions } from "../cautions";
import { type Turnover, turnoverByNumber } from "../items/turnover";
import { accountsAt } from "../places";
import { totalLine } from "../profit";
import { fiscalYearOf, type Scope } from "../scope";
import { asTotal, type Figure, hasAmounts, type Sheet, type SheetRow } from "../sheet";
import { notInProfit, sheetWords } from "../words";
import { entriesOver, type NumberedSum, numberedLedger, numberedPostings } from "./numbered";
import { noAnnualReturn } from "./words";

const columns = [
  { de: "Anfangswert", en: "Opening" },
  { de: "Soll", en: "Debit" },
  { de: "Haben", en: "Credit" },
  { de: "Saldo", en: "Balance" },
];

const basis = {
  de: "Jedes Konto mit Anfangswert, Bewegungen und Saldo, nach Belegdatum und wie im DATEV-Export. Ein Minus bedeutet Haben. Erträge und Aufwendungen beginnen jedes Geschäftsjahr bei null.",
  en: "Each account with its opening value, movements and balance, by the date of the document and as in the DATEV export. A minus means credit. Income and expenses begin each fiscal year at zero.",
};

const remark = {
  de: "Kunden und Lieferanten stehen auf ihren Sammelkonten. Eine Stornobuchung mindert die Seite, auf der die Buchung stand.",
  en: "Clients and vendors are on their collective accounts. A reversal lowers the side on which the entry stood.",
};

const [earlierYears, earlierInYear] = [0, 1];
const totalOf = (sums: readonly NumberedSum[]): Cents => sum(sums.map(({ amount }) => amount));
const resultAccounts = accountsAt("booked", "income", "expenses", "profitTaxes");

function figuresOf(
  number: number,
  sums: NumberedSum[],
  since: Day,
  period: Period,
  turnover?: Turnover,
): Figure[] {
  const selection = { accounts: [...new Set(sums.map(({ account }) => account))] };
  const path = (days: Period, side: Side = "debit"): string =>
    `${itemsPath("booked", days, selection, side)}&number=${number}`;
  const moved = (side: Side): Figure => ({
    amount: signed(turnover?.[side] ?? 0, side),
    path: `${path(period, side)}&direction=${side}`,
  });
  const opening = totalOf(sums.filter(({ stage }) => stage <= earlierInYear));
  return [
    opening === 0
      ? { amount: 0 }
      : { amount: opening, path: path({ from: since, to: addDays(period.from, -1) }) },
    moved("debit"),
    moved("credit"),
    { amount: totalOf(sums), path: path({ from: since, to: period.to }) },
  ];
}

export async function trialBalance(
  context: Context,
  { period, view, fiscalYearStart }: Scope,
): Promise<Sheet> {
  const yearBegins = fiscalYearOf(period.from, fiscalYearStart).from;
  const ever = { from: beginningOfBooks, to: period.to };
  const { chart, known, sums, weights } = await numberedLedger(context, ever, {
    stages: [yearBegins, period.from],
  });
  const turnovers = await turnoverByNumber(context, numberedPostings(weights, entriesOver(context, period)));
  const isResult = (number: number): boolean =>
    resultAccounts.some((one) => one === known.get(number)?.account);
  const isCarried = ({ number, stage }: NumberedSum): boolean => stage === earlierYears && isResult(number);

  const accounts = [
    ...grouped(
      sums.filter((one) => !isCarried(one)),
      ({ number }) => number,
    ),
  ]
    .sort(([one], [other]) => one - other)
    .map(
      ([number, own]): SheetRow => ({
        number: accountNumberText(number),
        label: known.get(number)?.title ?? verbatim(""),
        figures: figuresOf(
          number,
          own,
          isResult(number) ? yearBegins : beginningOfBooks,
          period,
          turnovers.get(number),
        ),
      }),
    );
  const before = { from: beginningOfBooks, to: addDays(yearBegins, -1) };
  const carried = {
    amount: totalOf(sums.filter(isCarried)),
    path: itemsPath("booked", before, totalLine("booked", "profit").selection, "debit"),
  };
  const label = { de: "Ergebnis früherer Jahre", en: "Result of earlier years" };
  const rows = [...accounts, { label, figures: [carried, { amount: 0 }, { amount: 0 }, carried] }].filter(
    hasAmounts,
  );
  const totals = columns.map((_, at) => ({
    amount: sum(rows.map(({ figures }) => figures[at]?.amount ?? 0)),
  }));

  return {
    title: { de: "Summen- und Saldenliste", en: "Trial balance" },
    subtitle: periodName(period),
    notice: noAnnualReturn[view],
    basis,
    tables: [
      {
        title: verbatim(chart.toUpperCase()),
        shape: "sides",
        numbered: { de: "Konto", en: "Account" },
        columns,
        rows: [...rows, asTotal({ label: sheetWords.total, figures: totals })],
      },
    ],
    cautions: [
      ...(await unbookedCautions(context, ever)),
      ...(await openingCautions(context)),
      ...(await waitingUntil(context, period.to)),
    ],
    remarks: [remark, ...notInProfit.booked],
  };
}
