import { categories } from "@prokura/books/categories";
import { addDays } from "@prokura/core";
import type { Category } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { sql } from "drizzle-orm";
import { type Books, openBooks, withPlatform } from "./categorising-books";
import { type Outcome, replay } from "./categorising-replay";
import { type Figure, figure, medians } from "./figures";
import { heldOutCompanies } from "./payments-held-out";
import type { HeldOutCompany, LabelledPayment } from "./payments-held-out-types";

const [few, many, atOnce, rounds] = [1000, 100_000, 500, 4];

const isSure = (one: Outcome): boolean => one.isSure;
const isRight = (one: Outcome): boolean => one.isRight;
const isInProfit = (category: Category): boolean => ["income", "expense"].includes(categories[category].kind);

function share(name: string, all: Outcome[], counts: (one: Outcome) => boolean, target?: number): Figure {
  const percent = (100 * all.filter(counts).length) / all.length;
  return figure(
    `categorising: ${name} (${all.length})`,
    "%",
    percent,
    target ? { target, atLeast: true } : {},
  );
}

function qualityFigures(all: Outcome[]): Figure[] {
  const settled = all.filter(({ month }) => month >= 3);
  const [seen, unseen] = [settled.filter((one) => one.isSeen), settled.filter((one) => !one.isSeen)];
  const slipped = all.filter(
    ({ isSure, payment, row }) =>
      isSure && !isInProfit(payment.category) && row.parts.some(({ category }) => isInProfit(category)),
  );
  return [
    share("right where sure", all.filter(isSure), isRight, 98),
    share("sure from the third month", settled, isSure, 80),
    share("… seen payees, sure", seen, isSure),
    share("… seen payees, right where sure", seen.filter(isSure), isRight),
    share("… unseen payees, sure", unseen, isSure),
    share("… unseen payees, right where sure", unseen.filter(isSure), isRight),
    share(
      "sure in the first month",
      all.filter(({ month }) => month === 1),
      isSure,
    ),
    share(
      "right where it only suggests",
      all.filter(({ row }) => row.status === "suggested"),
      isRight,
    ),
    figure("categorising: booked into the profit, and not part of it", "rows", slipped.length),
  ];
}

/** The same payees over and over, so that each has a long history. */
function repeated(payments: LabelledPayment[], count: number, from: string, days: number): LabelledPayment[] {
  return Array.from({ length: count }, (_, at) => ({
    ...(payments[at % payments.length] as LabelledPayment),
    date: addDays(from, Math.floor((at * days) / count)),
  }));
}

async function timeFigure(platform: Platform, company: HeldOutCompany): Promise<Figure> {
  async function after(count: number): Promise<() => Promise<void>> {
    const books: Books = await openBooks(platform, company);
    await books.addChecked(repeated(company.payments, count, "2020-01-01", 1800));
    return async () => {
      await books.addNew(repeated(company.payments, atOnce, "2025-01-01", 30));
      await books.categorise();
    };
  }
  const cases = { small: await after(few), large: await after(many) };
  await platform.db.unsafeOwner.execute(sql`vacuum (analyze)`);
  const { small, large } = await medians(rounds, cases);
  return figure(`categorising: a row stored and booked, after ${many} against ${few}`, "ms", large / atOnce, {
    baseline: small / atOnce,
    target: 2,
  });
}

/** Through the real job and database, on model-labelled payments that the categoriser was not built from. */
export async function* categorisingFigures(): AsyncGenerator<Figure> {
  const all = heldOutCompanies();
  yield* await withPlatform(async (platform) => {
    const outcomes: Outcome[] = [];
    for (const company of all) outcomes.push(...(await replay(platform, company)));
    return qualityFigures(outcomes);
  });
  yield await withPlatform((platform) => timeFigure(platform, all[0] as HeldOutCompany));
}
