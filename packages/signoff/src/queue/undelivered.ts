import {
  atDesk,
  orRefused,
  outcomeOf,
  type Refused,
  refuse,
  refuseAsNotFound,
  type Staff,
  type Text,
} from "@prokura/core";
import { type Case, cases, deliveries, submissions } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, desc, eq, sql } from "drizzle-orm";
import { isRetriable } from "../delivery";
import { isUndelivered, resendDelivery } from "../desk/resend";
import { causeInWords } from "./causes";
import { type Count, capped, keyAt, mostCounted, pageSize, positionOf, positionPattern } from "./paging";

/** Never a mail's contents, and its recipient only where staff were handed that with a case. */
export interface UndeliveredMail {
  id: string;
  what: Text;
  /** `stalled`: still queued, long after it should have gone. */
  state: "failed" | "uncertain" | "not_sent" | "stalled";
  cause: Text;
  /** The mail library's and the mail server's, for whoever runs it. */
  codes?: string;
  attempts: number;
  updatedAt: Date;
  canRetry: boolean;
  to: string | null;
  case: Pick<Case, "id" | "title" | "reference"> | null;
}

export interface Undelivered {
  mails: UndeliveredMail[];
  total: Count;
  /** The `after` of the next page. */
  next?: string;
}

const sorts = {
  submission: { de: "Sendung oder Einladung eines Nutzers", en: "A user's submission or invitation" },
  notice: { de: "Hinweis zu einer Freigabe", en: "Notice about a review" },
  news: { de: "Nachricht an den Gründer", en: "News for the founder" },
  letter: { de: "Nachricht an einen Nutzer", en: "Message to a user" },
};

const { id, state, cause, attempts, updatedAt, submissionId, proposalId, caseId, redirectedTo } = deliveries;

/** The latest first. An `after` that cannot be read gives the first page. */
export function listUndelivered(platform: Platform, staff: Staff, after = ""): Promise<Undelivered> {
  const isLater = new RegExp(`^${positionPattern}$`).test(after);
  return atDesk(platform.db, staff, async (tx) => {
    const rows = await tx
      .select({
        delivery: { id, state, cause, attempts, updatedAt },
        sort: sql<keyof typeof sorts>`case when ${submissionId} is not null then 'submission'
          when ${proposalId} is not null then 'notice' when ${caseId} is not null then 'news' else 'letter' end`,
        kind: submissions.kind,
        to: sql<string | null>`coalesce(${redirectedTo}, ${submissions.snapshot} -> 'recipient') ->> 'email'`,
        case: { id: cases.id, title: cases.title, reference: cases.reference },
        position: positionOf(updatedAt, id),
      })
      .from(deliveries)
      .leftJoin(submissions, eq(submissions.id, submissionId))
      .leftJoin(cases, eq(cases.id, caseId))
      .where(and(isUndelivered, isLater ? sql`(${updatedAt}, ${id}) < ${keyAt(after)}` : undefined))
      .orderBy(desc(updatedAt), desc(id))
      .limit(pageSize + 1);
    const counted = tx
      .select({ id })
      .from(deliveries)
      .where(isUndelivered)
      .limit(mostCounted + 1)
      .as("counted");

    const mails = rows
      .slice(0, pageSize)
      .map(({ delivery, sort, kind, position, ...rest }): UndeliveredMail => {
        const outcome = outcomeOf(delivery);
        return {
          ...delivery,
          ...rest,
          what: platform.catalog.submissions.get(kind ?? "")?.submission.title ?? sorts[sort],
          state: outcome.state === "queued" ? "stalled" : (outcome.state as UndeliveredMail["state"]),
          cause: causeInWords(outcome),
          codes: outcome.cause?.match(/^[A-Z\d ]+$/)?.[0],
          canRetry: isRetriable(platform, delivery),
        };
      });
    const next = rows.length > pageSize ? rows[pageSize - 1]?.position : undefined;
    return { mails, next, total: capped(await tx.$count(counted)) };
  });
}

/** A page may still show as failed what a later attempt has left uncertain, so the question is asked here too. */
export function retryUndelivered(
  platform: Platform,
  staff: Staff,
  { deliveryId, mayArriveTwice }: { deliveryId: string; mayArriveTwice: boolean },
): Promise<{ outcome: "queued" } | Refused> {
  return orRefused(async () => {
    const [row] = await atDesk(platform.db, staff, (tx) =>
      tx.select({ state, cause, updatedAt }).from(deliveries).where(eq(id, deliveryId)),
    );
    if (outcomeOf(row ?? refuseAsNotFound()).state === "uncertain" && !mayArriveTwice) {
      refuse("mayArriveTwice", {
        de: "Diese E-Mail ist vielleicht schon angekommen. Bestätigen Sie, dass sie trotzdem noch einmal hinausgehen soll.",
        en: "This email may have arrived already. Confirm that it should go out again all the same.",
      });
    }
    return resendDelivery(platform, staff, deliveryId);
  });
}
