import { addDays, type Context, type Day, type Text, verbatim } from "@prokura/core";
import { clients, offers } from "@prokura/db";
import { and, between, eq, sql } from "drizzle-orm";
import { readRows } from "../invoices/list/rows";
import { formatMoney } from "../paper";
import { recurrenceTitle } from "../recurring/form";
import type { ShownRecurrence } from "../recurring/shown";
import type { Deadline } from "./line";

export const mostDeadlines = 6;
export const daysAhead = 45;

const to = (client: string, amount: string): Text => verbatim(`${client} · ${amount}`);

/** The nearest few: invoices that fall due, offers that lapse, and drafts that will be made. */
export async function deadlinesOf(
  context: Context,
  today: Day,
  schedules: ShownRecurrence[],
): Promise<Deadline[]> {
  const horizon = addDays(today, daysAhead);
  const falling = await readRows(
    context,
    { where: sql`status = 'open' and due_on between ${today} and ${horizon}`, order: sql`due_on, number` },
    { limit: mostDeadlines },
  );
  const { id, number, validUntil, gross, currency } = offers;
  const lapsing = await context.tx
    .select({ id, number, validUntil, gross, currency, client: clients.name })
    .from(offers)
    .innerJoin(clients, eq(clients.id, offers.clientId))
    .where(
      and(
        eq(offers.companyId, context.actor.companyId),
        eq(offers.status, "open"),
        between(validUntil, today, horizon),
      ),
    )
    .orderBy(validUntil)
    .limit(mostDeadlines);

  const all = [
    ...falling.map(({ id, number, client, open, currency, dueOn }) => ({
      day: dueOn ?? today,
      words: { de: `Rechnung ${number} wird fällig`, en: `Invoice ${number} falls due` },
      detail: to(client, formatMoney(open, currency)),
      path: `/invoices/${id}`,
    })),
    ...lapsing.map(({ id, number, client, gross, currency, validUntil }) => ({
      day: validUntil,
      words: { de: `Angebot ${number} läuft ab`, en: `Offer ${number} lapses` },
      detail: to(client, formatMoney(gross, currency)),
      path: `/offers/${id}`,
    })),
    ...schedules.flatMap(({ client, nextOn: day, obstacle }) => {
      const words = { de: "Der nächste Entwurf entsteht", en: "The next draft is made" };
      return day && day <= horizon && !obstacle
        ? [{ day, words, detail: recurrenceTitle(client), path: "/invoices/recurring" }]
        : [];
    }),
  ];
  return all.sort((one, other) => one.day.localeCompare(other.day)).slice(0, mostDeadlines);
}
