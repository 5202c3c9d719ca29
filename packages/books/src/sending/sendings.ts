import { type Context, type Day, dayOf, formatDay, outcomeOf, type Text } from "@prokura/core";
import { type Delivery, deliveries, submissions } from "@prokura/db";
import { and, eq, inArray, sql } from "drizzle-orm";
import { bookkeepers } from "../audience";
import { type Stage, stageWords } from "../reminders/stages";

/** The submissions that are mail to a client. Each one's subject is the id of its invoice or offer. */
export const mailKinds = { invoice: "invoice-mail", offer: "offer-mail", reminder: "reminder-mail" } as const;

/** One mail for which a person has pressed Send. */
export interface Sending {
  kind: keyof typeof mailKinds;
  /** Of a reminder, as are the day by which it asks for payment and whether it called the due date agreed. */
  stage?: Stage;
  payBy?: Day;
  isDueDateAgreed?: boolean;
  /** What it was, such as "First notice". */
  label: Text;
  to: string;
  /** When it came to stand as it does. */
  at: Date;
  /** `by_hand`: we did not get it through, and a person has recorded that they did. */
  state: Delivery["state"] | "by_hand";
  /** Only once the mail server has taken it, or it went by hand. */
  sentOn?: Day;
  /** The state as a sentence without its full stop, with the day and the address. */
  status: Text;
  /** Its receipt, for those who may open it. */
  url?: string;
}

const labels = { invoice: { de: "Rechnung", en: "Invoice" }, offer: { de: "Angebot", en: "Offer" } };

export function isUnderWay({ state }: Sending): boolean {
  return state === "queued" || state === "sending";
}

function statusOf(state: Sending["state"], to: string, at: Date): Text {
  const day = formatDay(dayOf(at));
  const waiting = { de: `Wartet auf den Versand an ${to}`, en: `Waiting to be sent to ${to}` };
  return {
    queued: waiting,
    sending: waiting,
    sent: { de: `Am ${day} an ${to} gesendet`, en: `Sent to ${to} on ${day}` },
    by_hand: { de: `Am ${day} als selbst versandt festgehalten`, en: `Recorded as sent by hand on ${day}` },
    not_sent: { de: `Am ${day} bereitgestellt, nicht gesendet`, en: `Made ready on ${day}, not sent` },
    failed: { de: `Versand an ${to} am ${day} gescheitert`, en: `Sending to ${to} failed on ${day}` },
    uncertain: {
      de: `Unklar, ob die E-Mail vom ${day} bei ${to} ankam`,
      en: `The email of ${day} may or may not have reached ${to}`,
    },
  }[state];
}

/** By the id of each invoice or offer, oldest first. One query, by index. */
export async function sendingsOf(context: Context, ids: readonly string[]): Promise<Map<string, Sending[]>> {
  const { tx, actor, role, url } = context;
  const { id, companyId, kind, subject, snapshot, submittedAt } = submissions;
  const { state, cause, updatedAt, byHandAt } = deliveries;
  const rows = await tx
    .select({
      id,
      kind,
      subject,
      to: sql<string>`${snapshot} #>> '{recipient,email}'`,
      demand: sql<Pick<
        Sending,
        "stage" | "payBy" | "isDueDateAgreed"
      > | null>`${snapshot} #> '{data,demand}'`,
      delivery: { state, cause, updatedAt, byHandAt },
    })
    .from(submissions)
    .innerJoin(deliveries, eq(deliveries.submissionId, id))
    .where(
      and(
        eq(companyId, actor.companyId),
        inArray(kind, Object.values(mailKinds)),
        inArray(subject, [...ids]),
      ),
    )
    .orderBy(submittedAt);

  const found = new Map(ids.map((id): [string, Sending[]] => [id, []]));
  for (const { to, demand, delivery, ...row } of rows) {
    // A slow attempt can still report success after a person has stepped in.
    const byHand = delivery.state === "sent" ? null : delivery.byHandAt;
    const state = byHand ? "by_hand" : outcomeOf(delivery).state;
    const at = byHand ?? delivery.updatedAt;
    const paper = row.kind === mailKinds.offer ? "offer" : "invoice";
    found.get(row.subject)?.push({
      ...demand,
      kind: demand ? "reminder" : paper,
      label: demand?.stage ? stageWords[demand.stage] : labels[paper],
      to,
      at,
      state,
      sentOn: state === "sent" || state === "by_hand" ? dayOf(at) : undefined,
      status: statusOf(state, to, at),
      url: role && bookkeepers.includes(role) ? url(`/submissions/${row.id}`) : undefined,
    });
  }
  return found;
}
