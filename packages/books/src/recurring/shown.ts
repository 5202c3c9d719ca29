import { type Context, type Day, dayOf, eachLocale, formatDay, type Text } from "@prokura/core";
import { type Client, clients, type Recurrence, recurrences } from "@prokura/db";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { makePaper } from "../paper";
import { loadSeller } from "../settings/load";
import { shownMoney } from "../terms/shown";
import { rhythmOf } from "./form";
import { nextDraftOn } from "./schedule";

export interface ShownRecurrence {
  id: string;
  client: string;
  about: string;
  rhythm: Text;
  /** Of one draft, as client and settings stand now, in currency units. */
  gross: number;
  currency: string;
  /** Absent once it is stopped or has ended. */
  nextOn?: Day;
  status: Text;
  /** Why the draft that is due could not be made. */
  obstacle?: Text;
}

export const nextOn = sql`coalesce(${recurrences.nextOn}, ${recurrences.startsOn})`;
export const isRunning = sql`(${recurrences.stoppedOn} is null
  and (${recurrences.endsOn} is null or ${nextOn} <= ${recurrences.endsOn}))`;

/** Those that run come first, by their next day. */
export async function readRecurrences(
  context: Context,
  { where, limit, offset = 0 }: { where?: SQL; limit: number; offset?: number },
): Promise<ShownRecurrence[]> {
  const rows = await context.tx
    .select({ recurrence: recurrences, client: clients })
    .from(recurrences)
    .innerJoin(clients, eq(clients.id, recurrences.clientId))
    .where(and(eq(recurrences.companyId, context.actor.companyId), where))
    .orderBy(sql`case when ${isRunning} then ${nextOn} end`, recurrences.createdAt, recurrences.id)
    .limit(limit)
    .offset(offset);
  if (rows.length === 0) return [];
  const seller = await loadSeller(context);
  return rows.map(({ recurrence, client }) => shown(recurrence, client, seller));
}

function shown(
  recurrence: Recurrence,
  client: Client,
  seller: Awaited<ReturnType<typeof loadSeller>>,
): ShownRecurrence {
  const { id, terms, obstacle } = recurrence;
  const { totals, currency } = makePaper({
    kind: "invoice",
    terms,
    client,
    ...seller,
    today: dayOf(new Date()),
  });
  const next = nextDraftOn(recurrence);
  return {
    id,
    client: client.name,
    about: [...(terms.subject ?? terms.lines[0]?.description ?? "")].slice(0, 80).join(""),
    rhythm: rhythmOf(recurrence),
    gross: totals.gross / 100,
    currency,
    nextOn: next,
    status: statusOf(recurrence, next),
    obstacle: (next && obstacle) || undefined,
  };
}

function statusOf({ stoppedOn }: Recurrence, next?: Day): Text {
  if (next) return { de: `Nächster Entwurf am ${formatDay(next)}`, en: `Next draft on ${formatDay(next)}` };
  if (stoppedOn)
    return { de: `Beendet am ${formatDay(stoppedOn)}`, en: `Stopped on ${formatDay(stoppedOn)}` };
  return { de: "Ausgelaufen", en: "Ended" };
}

/** Enough to tell two of one client apart. */
export function labelOf({ client, about, gross, currency }: ShownRecurrence): Text {
  return eachLocale((locale) => [client, about, shownMoney(gross, currency)[locale]].join(" · "));
}
