import { addDays, type Cents, type Context, formatDay, sum, type Text, verbatim } from "@prokura/core";
import { joined } from "../bank/list/words";
import { businessShareWords } from "../bank/transactions/words";
import { totalIn } from "../ledger/selection";
import { beginningOfBooks, sumsOver } from "../ledger/sums";
import { formatMoney } from "../paper/money";
import { type Period, periodName } from "../periods/period";
import { loadScope } from "../reports/scope";
import type { Caution, Sheet, SheetTable } from "../reports/sheet";
import { sheetWords } from "../reports/words";
import { purchaseName } from "./purchases";
import type { ValuedAsset } from "./valuation";
import { bookValueOn, type Course, coursesOf, retiredBy, until } from "./view";
import { additionPath, loadStock, type Stock, type Unclaimed, unclaimedWords } from "./waiting";
import {
  assetPath,
  assetTitle,
  disposalWords,
  assetLabels as labels,
  methodWords,
  registerPath,
} from "./words";

/** Depreciation and what was retired are the period's, and the others as at its end. */
export const registerFigures = ["cost", "depreciation", "accumulated", "retired", "bookValue"] as const;
export type RegisterFigures = Record<(typeof registerFigures)[number], Cents>;

export interface RegisterLine extends RegisterFigures {
  title: string;
  /** When it came, how it is written off, and whether it has gone. */
  detail: Text;
  path: string;
  /** With the period's months that are still to come. */
  planned: Cents;
  asset?: ValuedAsset;
}

export interface Register {
  period: Period;
  groups: { title: Text; lines: RegisterLine[] }[];
  totals: RegisterFigures & { planned: Cents };
  waiting: Unclaimed[];
  /** On the account of equipment from neither an asset nor a purchase: an opening balance or a manual entry. */
  unexplained: Cents;
}

function lineOf(asset: ValuedAsset, course: Course, { from, to }: Period): RegisterLine[] {
  const before = addDays(from, -1);
  const within = (some: Course["booked"]): Cents => until(some, to) - until(some, before);
  const isOver = asset.method === "lowValue" || asset.method === "pool" || (asset.disposedOn ?? to) < from;
  if (course.opensOn > to || (isOver && course.opensOn < from && bookValueOn(asset, course, before) === 0))
    return [];
  const hasGone = asset.disposedOn !== null && asset.disposedOn <= to;
  const share = asset.businessShare < 100 && businessShareWords(asset.businessShare);
  return [
    {
      title: assetTitle(asset),
      detail: joined(
        [verbatim(formatDay(asset.acquiredOn)), methodWords(asset), share, hasGone && disposalWords(asset)],
        " · ",
      ),
      path: assetPath(asset),
      cost: asset.cost,
      depreciation: within(course.booked),
      accumulated: asset.cost - course.opensAt + until(course.booked, to),
      retired: retiredBy(asset, course, to),
      bookValue: bookValueOn(asset, course, to),
      planned: within(course.instalments),
      asset,
    },
  ];
}

function expensedLine({ purchase, amount }: Unclaimed): RegisterLine {
  const detail = joined(
    [verbatim(formatDay(purchase.day)), methodWords({ method: "lowValue", years: null })],
    " · ",
  );
  const figures = {
    cost: amount,
    depreciation: amount,
    accumulated: amount,
    planned: amount,
    retired: 0,
    bookValue: 0,
  };
  return { title: purchaseName(purchase), detail, path: purchase.path, ...figures };
}

export function totalsOfLines(lines: readonly RegisterLine[]): Register["totals"] {
  const totals = [...registerFigures, "planned" as const].map((name) => [
    name,
    sum(lines.map((line) => line[name])),
  ]);
  return Object.fromEntries(totals);
}

async function unexplainedIn(
  context: Context,
  { assets }: Stock,
  courseOf: (asset: ValuedAsset) => Course,
): Promise<Cents> {
  const ever = { from: beginningOfBooks, to: "2099-12-31" };
  const balance = totalIn(await sumsOver(context, "booked", ever), { accounts: ["equipment"] });
  return balance - sum(assets.map((asset) => bookValueOn(asset, courseOf(asset), ever.to)));
}

/** For a period as it is typed, or else the current fiscal year. */
export async function readRegister(context: Context, typed?: string): Promise<Register> {
  const { period } = await loadScope(context, typed);
  const stock = await loadStock(context, { withListed: true });
  const courseOf = await coursesOf(context, stock.assets, stock.fiscalYearStart);
  const linesOf = (...methods: ValuedAsset["method"][]): RegisterLine[] =>
    stock.assets
      .filter(({ method }) => methods.includes(method))
      .flatMap((one) => lineOf(one, courseOf(one), period));
  const expensed = stock.listed.filter(({ purchase: { day } }) => day >= period.from && day <= period.to);
  const groups = [
    { title: { de: "Anlagen", en: "Assets" }, lines: linesOf("linear", "firstYear") },
    { title: { de: "Sammelposten", en: "Pool" }, lines: linesOf("pool") },
    {
      title: { de: "Geringwertige Wirtschaftsgüter", en: "Low-value assets" },
      lines: [...linesOf("lowValue"), ...expensed.map(expensedLine)],
    },
  ].filter(({ lines }) => lines.length > 0);
  const unclaimed = sum(stock.waiting.map(({ account, amount }) => (account === "equipment" ? amount : 0)));
  return {
    period,
    groups,
    totals: totalsOfLines(groups.flatMap(({ lines }) => lines)),
    waiting: stock.waiting.filter(({ purchase }) => purchase.day <= period.to),
    unexplained: (await unexplainedIn(context, stock, courseOf)) - unclaimed,
  };
}

export function unexplainedCautions({ unexplained }: Register): Caution[] {
  const amount = formatMoney(unexplained);
  const words = {
    de: `${amount} auf dem Konto der Anlagen stammen aus einem Anfangsbestand oder einer Buchung von Hand, und aus keinem Anlagegut.`,
    en: `${amount} on the account of equipment comes from an opening balance or a manual entry, and from no asset.`,
  };
  return unexplained === 0 ? [] : [{ words, path: `${registerPath}/new?origin=earlier` }];
}

export const registerBasis: Text = {
  de: "Linear nach Monaten ab dem Monat der Anschaffung (§ 7 Abs. 1 EStG), gebucht bis zum laufenden Monat. Alle Beträge sind der betriebliche Anteil.",
  en: "Straight-line by months from the month of acquisition (§ 7(1) EStG), booked up to the current month. All amounts are the business share.",
};

function tableOf({ title, lines }: Register["groups"][number]): SheetTable {
  const figuresOf = (line: RegisterFigures) => registerFigures.map((name) => ({ amount: line[name] }));
  return {
    title,
    columns: registerFigures.map((name) => labels[name]),
    rows: [
      ...lines.map((line) => ({
        label: joined([verbatim(line.title), line.detail], " · "),
        figures: figuresOf(line),
      })),
      { label: sheetWords.total, figures: figuresOf(totalsOfLines(lines)), isTotal: true },
    ],
  };
}

export function registerSheet(register: Register): Sheet {
  return {
    title: labels.register,
    subtitle: periodName(register.period),
    basis: registerBasis,
    tables: register.groups.map(tableOf),
    cautions: [
      ...register.waiting.map((one) => ({ words: unclaimedWords(one), path: additionPath(one) })),
      ...unexplainedCautions(register),
    ],
    remarks: [
      {
        de: "Geringwertige Wirtschaftsgüter über 250 € netto stehen nur im Jahr ihrer Anschaffung hier.",
        en: "Low-value assets over 250 € net are listed only in the year in which they were acquired.",
      },
    ],
  };
}
