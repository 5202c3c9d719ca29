import {
  type Context,
  fingerprint,
  hasActiveStaff,
  isReady,
  orRefused,
  refuse,
  refuseAsNotFound,
  type Text,
} from "@prokura/core";
import { users } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq } from "drizzle-orm";
import { formPageOf, referenceOf, type Signed, type Stored } from "./stored-submission";

export interface Sealed {
  snapshot: Signed;
  /** Submit names this. It covers the channel too, since the button's promise depends on it. */
  hash: string;
  sendsMail: boolean;
  /** Set where it becomes a case. Staff either check it before they send it on, or only follow it. */
  staff?: "check" | "follow";
}

export async function seal(
  platform: Platform,
  context: Context,
  { row, submission }: Stored,
): Promise<Sealed> {
  const current = await orRefused(() => submission.snapshot(context, submission.input.parse(row.input)));
  if ("outcome" in current || current.subject !== row.subject || current.closed) refuseAsGone();
  const [sender] = await context.tx
    .select({ name: users.name, email: users.email })
    .from(users)
    .where(eq(users.id, context.actor.userId ?? ""));
  if (!sender) refuseAsNotFound();
  const snapshot = { ...current, sender };
  const sendsMail = platform.settings.smtp !== undefined;
  const isCase = submission.desk && (await hasActiveStaff(context.tx));
  const staff = isCase ? (platform.settings.opsDesk ? "check" : "follow") : undefined;
  return { snapshot, sendsMail, staff, hash: fingerprint({ snapshot, sendsMail, staff }) };
}

function refuseAsGone(): never {
  refuse("notFound", {
    de: "Worum es hier ging, wurde inzwischen verworfen, entfernt oder abgeschlossen. Von dieser Seite wurde nichts gesendet.",
    en: "What this was about has since been abandoned, removed or submitted. Nothing was sent from this page.",
  });
}

export interface Preview extends Omit<Signed, "data"> {
  stage: "draft";
  formPage: string;
  hasOwnForm: boolean;
  hash: string;
  sendsMail: boolean;
  staff: Sealed["staff"];
  asksPassword: boolean;
  declaration: Text;
  /** Absent while something is missing. */
  ready?: {
    button: Text;
    documents: { kind: string; title: Text }[];
    letter: { subject: string; text: string };
  };
}

const handIn = { de: "Zur Prüfung an unser Service-Team geben", en: "Hand to our service team for checking" };

export async function previewOf(platform: Platform, context: Context, stored: Stored): Promise<Preview> {
  const { snapshot, hash, sendsMail, staff } = await seal(platform, context, stored);
  const { data, ...shown } = snapshot;
  if (stored.submission.goesTo) refuseAsNotFound();
  const { words, documents, asksPassword, letter } = stored.submission;
  const preview: Preview = {
    ...shown,
    stage: "draft",
    formPage: formPageOf(stored),
    hasOwnForm: stored.submission.formPage !== undefined,
    hash,
    sendsMail,
    staff,
    asksPassword,
    declaration: words.declaration,
  };
  if (!isReady(snapshot) || !snapshot.recipient) return preview;
  const envelope = {
    reference: await referenceOf(context, stored),
    sender: snapshot.sender,
    guestUrl: `${platform.settings.url}/${stored.submission.guestPage ?? "guest"}/…`,
  };
  return {
    ...preview,
    ready: {
      button: staff === "check" ? handIn : sendsMail ? words.send(snapshot.recipient.name) : words.prepare,
      documents: documents.filter((type) => type.applies(data)).map(({ kind, title }) => ({ kind, title })),
      letter: letter(data, envelope),
    },
  };
}
