import {
  type MonthToReview,
  monthsToReview,
  readTransactionFilter,
  readTransactions,
  writeTransactionPosition,
} from "@prokura/books";
import { monthStart } from "@prokura/books/paper";
import { addDays, type Context, type Day, type Locale } from "@prokura/core";
import { loadRows } from "../load-rows";
import type { ReviewRow } from "../row";

const pageSize = 100;

export interface MonthUnderReview {
  month: Day;
  months: MonthToReview[];
  rows: ReviewRow[];
  drawnAt: number;
  /** Of the month's other pages. */
  elsewhere: { count: number; checked: number };
  /** The `after` of the following page. */
  next?: string;
  /** The `after` of a page that begins with the month's first unchecked transaction outside this page. */
  resumeAt?: string;
}

/** The earliest that is not fully checked, or else the latest. */
export async function monthToBegin(context: Context): Promise<Day | undefined> {
  const months = await monthsToReview(context);
  return (months.find(({ unchecked }) => unchecked > 0) ?? months.at(-1))?.month;
}

/** Checked transactions stay in the page, so that no row moves while a person works through it. */
export async function loadMonth(
  context: Context,
  month: Day,
  after: string | undefined,
  locale: Locale,
): Promise<MonthUnderReview> {
  const filter = await readTransactionFilter(context, {
    from: month,
    to: addDays(monthStart(month, 1), -1),
    after,
  });
  const { transactions, totals, next } = await readTransactions(context, filter, pageSize);
  const checkedHere = transactions.filter(({ status }) => status === "checked").length;
  const elsewhere = {
    count: totals.all.count - transactions.length,
    checked: totals.checked.count - checkedHere,
  };

  async function resumeAt(): Promise<string | undefined> {
    for (const after of next ? [transactions.at(-1), undefined] : [undefined]) {
      const [first] = (await readTransactions(context, { ...filter, status: "unchecked", after }, 1))
        .transactions;
      if (first) return writeTransactionPosition({ ...first, number: first.number + 1 });
    }
    return undefined;
  }
  return {
    month,
    months: await monthsToReview(context),
    rows: (await loadRows(context, transactions, locale)).map(({ row }) => row),
    drawnAt: context.revision,
    elsewhere,
    next,
    resumeAt: elsewhere.checked < elsewhere.count ? await resumeAt() : undefined,
  };
}
