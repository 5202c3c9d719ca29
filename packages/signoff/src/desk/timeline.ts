import { type Desk, formatDay, milestoneLabel, type Text } from "@prokura/core";
import { type CaseEvent, caseEvents, type Sql } from "@prokura/db";
import { and, desc, eq, ne, type SQL, sql } from "drizzle-orm";

export interface TimelineEntry {
  id: number;
  at: Date;
  what: Text;
  /** Absent where the founder did it. */
  by?: string;
  /** Someone's own words, or the name of a file or recipient. */
  text?: string;
  isNote: boolean;
}

const mostLooks = 200;

const plain = {
  submitted: { de: "Eingereicht", en: "Submitted" },
  returned: { de: "Mit einer Frage zurückgegeben", en: "Sent back with a question" },
  replied: { de: "Antwort des Gründers", en: "The founder's reply" },
  reopened: { de: "Zur Änderung geöffnet", en: "Reopened for changes" },
  refrozen: { de: "Unverändert wieder geschlossen", en: "Closed again unchanged" },
  redirected: { de: "Empfänger gewechselt", en: "Recipient changed" },
  withdrawn: { de: "Zurückgezogen", en: "Withdrawn" },
  declined: { de: "Abgelehnt", en: "Declined" },
  uploaded: { de: "Datei bereitgestellt", en: "File added" },
  uploadRemoved: { de: "Datei entfernt", en: "File removed" },
  noted: { de: "Interne Notiz", en: "Internal note" },
  resent: { de: "Versand erneut angestoßen", en: "Delivery tried again" },
  reviewApproved: { de: "Anfrage freigegeben", en: "Request signed off" },
  reviewDeclined: { de: "Anfrage abgelehnt", en: "Request declined" },
  viewed: { de: "Angesehen", en: "Viewed" },
};

/** Newest first: what happened to the case, or else the latest looks at it. */
export async function timelineOf(
  tx: Sql,
  desk: Desk,
  caseId: string,
  part: "events" | "looks",
): Promise<TimelineEntry[]> {
  const nameOf = (id: SQL): SQL<string | null> =>
    sql<string | null>`(select name from users where users.id = ${id})`;
  const query = tx
    .select({
      event: caseEvents,
      by: nameOf(sql`case_events.staff_id`),
      assignee: nameOf(sql`(case_events.detail ->> 'assigneeId')::uuid`),
    })
    .from(caseEvents)
    .where(and(eq(caseEvents.caseId, caseId), (part === "looks" ? eq : ne)(caseEvents.kind, "viewed")))
    .orderBy(desc(caseEvents.id));
  const rows = await (part === "looks" ? query.limit(mostLooks) : query);
  return rows.map(({ event, by, assignee }) => ({
    id: event.id,
    at: event.createdAt,
    what: inWords(desk, event, assignee),
    by: event.staffId ? (by ?? "–") : undefined,
    text: event.detail.text,
    isNote: event.kind === "noted",
  }));
}

function inWords(desk: Desk, { kind, detail }: CaseEvent, assignee: string | null): Text {
  const { de, en } = milestoneLabel(desk, detail.milestone);
  switch (kind) {
    case "advanced":
      return { de, en };
    case "takenBack":
      return detail.milestone
        ? { de: `„${de}“ zurückgenommen`, en: `“${en}” taken back` }
        : { de: "Wieder aufgenommen", en: "Taken up again" };
    case "assigned":
      return assignee
        ? { de: `Zugewiesen an ${assignee}`, en: `Assigned to ${assignee}` }
        : { de: "Zuweisung aufgehoben", en: "Unassigned" };
    case "followUpSet":
      return detail.day
        ? { de: `Wiedervorlage am ${formatDay(detail.day)}`, en: `Follow-up on ${formatDay(detail.day)}` }
        : { de: "Wiedervorlage gelöscht", en: "Follow-up cleared" };
    default:
      return plain[kind];
  }
}
