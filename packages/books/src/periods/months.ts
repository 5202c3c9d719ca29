import { yearOf } from "@prokura/accounts/law";
import { addDays, type Card, type Context, type Day, type Text } from "@prokura/core";
import { auditEntries, closedMonths as closed, proposals, users } from "@prokura/db";
import { and, eq, exists, or, sql } from "drizzle-orm";
import { beginningOfBooks } from "../ledger/sums";
import { monthStart } from "../paper/months";
import { loadVatCalendar } from "../taxes/settings/calendar";
import { loadLock } from "./closed";
import { isClosed, openFrom } from "./lock";
import { calendarYearOf, monthOf, monthsIn, type Period } from "./period";
import { cautionsIn, firstBookedMonth, obstaclesIn, type Point } from "./points";

export interface MonthView {
  period: Period;
  /** Something is not booked: in a `blocked` one, and before a `waiting` one. */
  state: "closed" | "ready" | "blocked" | "waiting" | "running";
  obstacles: Point[];
  cautions: Point[];
  /** `by` is null where that account has been deleted. */
  closed?: { by: string | null; at: Date };
}

export interface ClosingView {
  years: number[];
  year: number;
  /** The latest first. */
  months: MonthView[];
  /** Of open months before the first of these. */
  earlierObstacles: Point[];
  /** Requests to reopen. Only those who asked or decide can open one. */
  reviews: { id: string; title: Text; canOpen: boolean }[];
}

/** From the first of the books up to the last that is over. */
async function pastMonths(context: Context, today: Day): Promise<Day[]> {
  const { startsOn } = await loadVatCalendar(context);
  const [firstClosed] = (await loadLock(context)).keys();
  const lastMonth = monthStart(today, -1);
  const [from = lastMonth] = [startsOn, await firstBookedMonth(context), firstClosed, lastMonth].sort();
  return monthsIn({ from, to: lastMonth });
}

export async function closableMonths(context: Context, today: Day): Promise<Day[]> {
  const lock = await loadLock(context);
  return (await pastMonths(context, today)).filter((month) => !isClosed(lock, month));
}

/** One year's months. Unless the books have the `named` one, that of the last month. */
export async function viewClosing(context: Context, today: Day, named?: number): Promise<ClosingView> {
  const all = [...(await pastMonths(context, today)), monthStart(today)];
  const years = [...new Set(all.map(yearOf))];
  const shown = calendarYearOf(
    years.some((year) => year === named) ? `${named}-01-01` : monthStart(today, -1),
  );
  const months = all.filter((month) => shown.from <= month && month <= shown.to);
  const [lock, calendar, closers] = [
    await loadLock(context),
    await loadVatCalendar(context),
    await whoClosed(context),
  ];
  const before = { from: openFrom(lock) ?? beginningOfBooks, to: addDays(months[0] ?? shown.from, -1) };
  const earlierObstacles = before.from <= before.to ? await obstaclesIn(context, before) : [];

  const views: MonthView[] = [];
  for (const month of months) {
    const period = monthOf(month);
    const [isOver, isLocked] = [period.to < today, isClosed(lock, month)];
    const obstacles = isOver && !isLocked ? await obstaclesIn(context, period) : [];
    const waits = earlierObstacles.length > 0 || views.some(({ state }) => state === "blocked");
    const openState = obstacles.length > 0 ? "blocked" : waits ? "waiting" : "ready";
    views.push({
      period,
      state: isLocked ? "closed" : isOver ? openState : "running",
      obstacles,
      cautions: isOver ? await cautionsIn(context, calendar, period) : [],
      closed: closers.get(month),
    });
  }
  const year = yearOf(shown.from);
  return {
    years,
    year,
    months: views.toReversed(),
    earlierObstacles,
    reviews: await waitingReopenings(context),
  };
}

async function whoClosed({ tx, actor }: Context): Promise<Map<Day, MonthView["closed"]>> {
  const { companyId, revision, userId, createdAt } = auditEntries;
  const rows = await tx
    .select({ month: closed.month, by: users.name, at: createdAt })
    .from(closed)
    .innerJoin(auditEntries, and(eq(companyId, closed.companyId), eq(revision, closed.revision)))
    .leftJoin(users, eq(users.id, userId))
    .where(eq(closed.companyId, actor.companyId));
  return new Map(rows.map(({ month, ...who }) => [month, who]));
}

async function waitingReopenings({ tx, actor }: Context): Promise<ClosingView["reviews"]> {
  const { action, input, status, gate, companyId } = proposals;
  const undone = tx.select().from(closed).where(sql`${closed.revision}::text = ${input} ->> 'revision'`);
  const reopens = or(eq(action, "period.reopen"), and(eq(action, "history.undo"), exists(undone)));
  const rows = await tx
    .select()
    .from(proposals)
    .where(and(eq(companyId, actor.companyId), eq(status, "pending"), eq(gate, "review"), reopens))
    .orderBy(proposals.createdAt);
  return rows.map(({ id, card, requestedBy, deciders }) => ({
    id,
    title: (card as Card).title,
    canOpen: [requestedBy, ...deciders].includes(actor.userId ?? ""),
  }));
}
