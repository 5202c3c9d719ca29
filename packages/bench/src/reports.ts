import { monthsFrom, periodKey } from "@prokura/books/period";
import { addDays } from "@prokura/core";
import { companies } from "@prokura/db";
import { type Figure, figure, medians } from "./figures";
import type { Founder } from "./founder";
import { comparing, type Installation, installationWith } from "./installation";
import { fixedMonth, monthAgo, seedLedger } from "./reports-seed";

/** The embedded database takes too long to fill with a million. */
const sizes = [10_000, process.env.TEST_DATABASE_URL ? 1_000_000 : 100_000] as const;
const compare = comparing("booked transactions", 2, sizes);

const month = periodKey(monthsFrom(monthAgo(fixedMonth.ago)));
const halfMonth = `${monthAgo(fixedMonth.ago)}..${addDays(monthAgo(fixedMonth.ago), 14)}`;
const latest = (months: number): string => periodKey(monthsFrom(monthAgo(months), months));
const items = (period: string): string => `/reports/items?view=booked&period=${period}&accounts=software`;

const calls: Record<string, [action: string, input: object]> = {
  overview: ["report.overview", { period: month }],
  "profit and loss": ["report.profit_and_loss", { period: month }],
  "expenses by category": ["report.expenses", { period: month }],
  "expenses by payee": ["report.expenses", { period: month, by: "payee" }],
  "balance sheet": ["report.balance_sheet", { period: month }],
  "balance sheet in mid-month": ["report.balance_sheet", { period: halfMonth }],
  "VAT return": ["vat.get_report", { period: month }],
  "VAT returns of three years": ["vat.list_reports", {}],
};

const pages = {
  overview: `/reports?period=${month}`,
  "profit and loss": `/reports/profit?period=${month}`,
  "balance sheet": `/reports/balance?period=${month}`,
  items: items(month),
  "VAT return": `/taxes/vat/${month}`,
  "VAT returns": "/taxes",
};

/** Among the many. The target is the ratio of the lengths, with a quarter more for chance. */
async function growth(
  what: string,
  months: number,
  rounds: number,
  work: (period: string) => Promise<unknown>,
): Promise<Figure> {
  const times = await medians(rounds, { one: () => work(latest(1)), all: () => work(latest(months)) });
  return figure(`${sizes[1]} booked transactions, ${months} months against one, ${what}`, "ms", times.all, {
    baseline: times.one,
    target: 1.25 * months,
  });
}

/** Both read postings, and a year of the larger books has so many times more. */
async function* yearEndFigures(both: readonly [Installation, Installation]): AsyncGenerator<Figure> {
  const linear = comparing("booked transactions", (1.25 * sizes[1]) / sizes[0], sizes);
  const become = (legalForm: "gmbh" | "freelancer"): Promise<unknown> =>
    Promise.all(both.map(({ owner }) => owner.update(companies).set({ legalForm })));
  yield await linear(both, "trial balance of a year", 3, (one) => one.act("report.trial_balance", {}));
  await become("freelancer");
  yield await linear(both, "Anlage EÜR", 3, (one) => one.act("report.euer", {}));
  await become("gmbh");
}

/** One month among few transactions and among many, and then longer periods among the many. */
export async function* reportFigures(): AsyncGenerator<Figure> {
  const both = [
    await installationWith(sizes[0], seedLedger),
    await installationWith(sizes[1], seedLedger),
  ] as const;
  try {
    for (const [name, [action, input]] of Object.entries(calls))
      yield await compare(both, name, 8, (one) => one.act(action, input));
    for (const action of ["report.overview", "report.profit_and_loss", "report.expenses"])
      yield await growth(action, 12, 8, (period) => both[1].act(action, { period }));
    yield* yearEndFigures(both);
    yield await growth("expenses by payee", 3, 3, (period) =>
      both[1].act("report.expenses", { period, by: "payee" }),
    );

    const founders = await Promise.all([both[0].serve("taxes"), both[1].serve("taxes")]);
    const load = (one: Founder, path: string): Promise<string> =>
      one.load(`/companies/${one.companyId}${path}`);
    for (const [name, path] of Object.entries(pages))
      yield await compare(founders, `page: ${name}`, 8, (one) => load(one, path));
    yield await growth("page: items", 12, 8, (period) => load(founders[1], items(period)));
    yield await growth("CSV of items", 3, 3, (period) =>
      load(founders[1], items(period).replace("?", "/download?")),
    );
  } finally {
    await Promise.all(both.map((one) => one.remove()));
  }
}
