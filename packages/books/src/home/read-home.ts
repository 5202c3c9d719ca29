import { type Context, type Day, dayOf, isEntitled } from "@prokura/core";
import { requestTasks } from "../advisor/requests/progress";
import { waitingUntil } from "../assets/waiting";
import { bookkeepers } from "../audience";
import { keptTotals, totalsOf } from "../bank/list/totals";
import { foundingTasks } from "../founding/home";
import { readInvoices } from "../invoices/list/read-invoices";
import type { ListTotals } from "../invoices/list/totals";
import { openingTasks } from "../opening/home-tasks";
import { isRunning, readRecurrences } from "../recurring/shown";
import { deadlinesOf } from "./deadlines";
import { failedMail } from "./failed-mail";
import type { Deadline, HomeLine } from "./line";
import { type MonthOfMoney, moneyByMonth } from "./money";
import { bankTasks, billTasks } from "./spending-tasks";
import { invoiceTasks, missingToIssue, refundsDue, stuckSchedules } from "./tasks";
import { taxLines } from "./taxes";

/** The books' part of the home page. */
export interface Home {
  today: Day;
  /** The reader may write. Otherwise the tasks are only news to them. */
  isBookkeeper: boolean;
  tasks: HomeLine[];
  totals: ListTotals;
  months: MonthOfMoney[];
  /** Transactions that are not booked yet, and so are not in `months`. */
  unbooked: number;
  deadlines: Deadline[];
}

/** Whether one was sent is looked up for each, so only for this many of the latest. */
const mostLookedAt = 50;

export async function readHome(context: Context): Promise<Home> {
  const today = dayOf(new Date());
  const isBookkeeper = isEntitled({ roles: bookkeepers }, context);
  const open = await readInvoices(context, { status: "open", today }, mostLookedAt);
  const schedules = await readRecurrences(context, { where: isRunning, limit: 20 });
  const transactions = totalsOf(await keptTotals(context, { status: "all" }));
  const taxes = await taxLines(context, today);
  return {
    today,
    isBookkeeper,
    tasks: [
      ...(isBookkeeper ? await failedMail(context) : []),
      ...taxes.tasks,
      ...(await openingTasks(context)),
      ...(await requestTasks(context, today)),
      ...(isBookkeeper ? await foundingTasks(context, today) : []),
      ...stuckSchedules(schedules),
      ...invoiceTasks(open),
      ...(await refundsDue(context)),
      ...(await billTasks(context, today)),
      ...(await bankTasks(context, transactions)),
      ...(await waitingUntil(context, today)),
      ...(isBookkeeper ? await missingToIssue(context, today) : []),
    ],
    totals: open.totals,
    months: await moneyByMonth(context, today),
    unbooked: transactions.unbooked.count,
    deadlines: [...taxes.deadlines, ...(await deadlinesOf(context, today, schedules))].sort((one, other) =>
      one.day.localeCompare(other.day),
    ),
  };
}
