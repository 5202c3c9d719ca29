import {
  type Access,
  anyRole,
  audienceOf,
  type Context,
  callStaff,
  caseStatus,
  cleanJson,
  findCase,
  findSubmission,
  logCaseEvent,
  noting,
  orRefused,
  reading,
  refuse,
  refuseAsNotFound,
  type Text,
  writing,
} from "@prokura/core";
import { type Case, caseEvents } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, gte } from "drizzle-orm";
import type { Done } from "../membership";
import type { Attachment } from "../parcel";
import { type Person, requirePerson } from "../person";
import type { Signed } from "../stored-submission";
import { readNote } from "./notes";
import { loadCase, type Situation, situationOf } from "./situation";
import { withdraw } from "./steps/hand-back";
import { addressee } from "./steps/send-on";
import { readUpload, type Upload, uploadsOf } from "./uploads";

/** A case as its founder sees it. */
export interface OwnCase
  extends Pick<Case, "state" | "reference" | "message" | "recipient" | "waitingSince"> {
  status: Text;
  recipientRole: Text;
  /** Staff have yet to check it and send it on. Until then the founder can withdraw it. */
  isHeld: boolean;
  /** Staff hand it in at an office, and its receipt is where it is reopened. */
  isFiling: boolean;
  /** The recipient whom the submitted answers name, where staff changed to another. */
  namedRecipient?: string;
  /** The answers can be changed. */
  isEditable: boolean;
  /** What the founder has answered to the question that it was sent back with. */
  replies: Reply[];
  uploads: Upload[];
}

interface Reply {
  id: number;
  text?: string;
}

const mostReplies = 20;

function accessTo({ catalog }: Platform, person: Person, kind: string): Access {
  requirePerson(person);
  const { submission, room } = catalog.submissions.get(kind) ?? refuseAsNotFound();
  return {
    actor: person,
    roles: room.flow ? room.roles : audienceOf({ action: submission.action, room }).roles,
  };
}

/** Of the subject, or else of the record that the flow holds now, and only while staff have its latest submission. */
async function ownSituation(
  platform: Platform,
  context: Context,
  kind: string,
  named?: string,
): Promise<Situation | undefined> {
  const subject =
    cleanJson(named) ?? (await platform.catalog.submissions.get(kind)?.room.flow?.load(context))?.record?.id;
  const current = subject && (await findCase(context, { kind, subject }));
  if (!current || (await findSubmission(context, current, "submitted"))?.id !== current.submissionId)
    return undefined;
  return situationOf(platform, context, current);
}

function isHeld(situation: Situation): boolean {
  const { current, stored, whyFinal } = situation;
  return (
    stored.row.heldForStaff &&
    current.state === "open" &&
    !current.milestone &&
    !addressee(situation) &&
    !whyFinal
  );
}

export function viewOwnCase(
  platform: Platform,
  person: Person,
  kind: string,
  subject?: string,
): Promise<OwnCase | undefined> {
  return reading(platform, accessTo(platform, person, kind), async (context) => {
    const situation = await ownSituation(platform, context, kind, subject);
    if (!situation) return undefined;
    const { current, desk, stored, stands } = situation;
    const { state, reference, message, recipient, waitingSince } = current;
    const named = (stored.row.snapshot as Signed).recipient;
    return {
      state,
      reference,
      message,
      recipient,
      waitingSince,
      status: caseStatus(desk, current),
      recipientRole: desk.recipient,
      isHeld: isHeld(situation),
      isFiling: stored.submission.goesTo !== undefined,
      namedRecipient: named?.email === recipient.email ? undefined : named?.name,
      isEditable: !stands,
      replies: await repliesTo(context, current),
      uploads: await uploadsOf(context.tx, current.id),
    };
  });
}

async function repliesTo({ tx }: Context, { id, state, waitingSince }: Case): Promise<Reply[]> {
  if (state !== "returned") return [];
  const rows = await tx
    .select()
    .from(caseEvents)
    .where(
      and(eq(caseEvents.caseId, id), eq(caseEvents.kind, "replied"), gte(caseEvents.createdAt, waitingSince)),
    )
    .orderBy(caseEvents.id);
  return rows.map((row) => ({ id: row.id, text: row.detail.text }));
}

/** Goes to staff alone, and into no document. */
export function replyOnCase(
  platform: Platform,
  person: Person,
  kind: string,
  typed: string,
  subject?: string,
): Promise<Done> {
  return orRefused(() =>
    noting(platform, accessTo(platform, person, kind), async (context) => {
      const current = (await ownSituation(platform, context, kind, subject))?.current;
      if (current?.state !== "returned" || (await repliesTo(context, current)).length >= mostReplies) {
        refuse("noReplyExpected", {
          de: "Hier lässt sich nichts mehr antworten. Laden Sie die Seite neu, um den Stand zu sehen.",
          en: "No further reply is possible here. Reload the page to see where things stand.",
        });
      }
      await logCaseEvent(context.tx, current, { kind: "replied", detail: { text: readNote(typed) } });
      await callStaff(context.tx, current.id);
      return { outcome: "done" } as const;
    }),
  );
}

/** Once it has gone on, changing it needs a review. */
export function withdrawOwnCase(platform: Platform, person: Person, kind: string): Promise<Done> {
  return orRefused(() =>
    writing(platform, accessTo(platform, person, kind), { action: "case.withdraw" }, async (context) => {
      const situation = await ownSituation(platform, context, kind);
      if (!situation || !isHeld(situation)) {
        refuse("notHeld", {
          de: "Die Unterlagen liegen nicht mehr zur Prüfung bei uns. Laden Sie die Seite neu, um den Stand zu sehen.",
          en: "The documents are no longer waiting for our check. Reload the page to see where they stand.",
        });
      }
      await withdraw(situation)?.run(context, { staffId: null, values: {} });
      return { outcome: "done" } as const;
    }),
  );
}

export async function ownUpload(platform: Platform, person: Person, uploadId: string): Promise<Attachment> {
  return reading(platform, { actor: person, roles: anyRole }, async ({ tx, role }) => {
    const upload = await readUpload(tx, uploadId);
    const { roles } = accessTo(platform, person, (await loadCase(tx, upload.caseId)).kind);
    return role && roles.includes(role) ? upload : refuseAsNotFound();
  });
}
