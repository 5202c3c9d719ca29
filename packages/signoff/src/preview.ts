import {
  type Context,
  findCase,
  fingerprint,
  hasActiveStaff,
  isReady,
  orRefused,
  type Revision,
  refuse,
  refuseAsNotFound,
  type Submission,
  type Text,
} from "@prokura/core";
import { type Filing, users } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq } from "drizzle-orm";
import { type ElsterCheck, readElsterCheck } from "./elster/check";
import { wayWords } from "./filing/way-words";
import { fileNameOf } from "./render-documents";
import { formPageOf, type ListedDocument, referenceOf, type Signed, type Stored } from "./stored-submission";

export interface Sealed {
  snapshot: Signed;
  aside: Signed["aside"];
  /** Submit names this. It covers the channel too, since the button's promise depends on it. */
  hash: string;
  sendsMail: boolean;
  /** Set where it becomes a case. Staff either check it before they send it on, or only follow it. */
  staff?: "check" | "follow";
  /** Set where it goes to an office. */
  way?: Filing["way"];
  /** Set where the installation can send it through ELSTER. */
  elster?: ElsterCheck;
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
  const { aside, ...signed } = current;
  const snapshot = { ...signed, sender };
  const sendsMail = platform.settings.smtp !== undefined && !snapshot.mail?.isByHand;
  const elster = await readElsterCheck(platform, context, submission, snapshot);
  // Whom the desk has turned down still has to register, and does so by their own hand.
  const isDeclined = submission.goesTo && (await findCase(context, row))?.state === "declined";
  const staff = elster?.passed || isDeclined ? undefined : await staffFor(platform, context, submission);
  const byHand = staff ? "desk" : "self";
  const way = submission.goesTo && (elster?.passed ? "elster" : byHand);
  return {
    snapshot,
    aside,
    sendsMail,
    staff,
    way,
    elster,
    hash: fingerprint({ snapshot, sendsMail, staff, way }),
  };
}

async function staffFor(
  { settings }: Platform,
  { tx }: Context,
  submission: Submission,
): Promise<Sealed["staff"]> {
  if (!submission.desk || !(await hasActiveStaff(tx))) return undefined;
  if (settings.opsDesk) return "check";
  // Tax data reaches staff only where they are to file it.
  return submission.goesTo ? undefined : "follow";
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
  /** Its page shows where the answers come from, and is no form to change them in. */
  isWorkedOut: boolean;
  hash: string;
  sendsMail: boolean;
  staff: Sealed["staff"];
  way: Sealed["way"];
  elster: Sealed["elster"];
  asksPassword: boolean;
  /** Absent for a business's own mail. */
  declaration?: Text;
  /** How that mail is changed: by calling its link again. */
  revision?: Revision & { action: string };
  /** Absent while something is missing. */
  ready?: {
    button: Text;
    documents: ListedDocument[];
    letter?: { subject: string; text: string };
    /** What the button leads to, where it goes to an office. */
    route?: Text;
  };
}

const handIn = { de: "Zur Prüfung an unser Service-Team geben", en: "Hand to our service team for checking" };

export async function previewOf(platform: Platform, context: Context, stored: Stored): Promise<Preview> {
  const sealed = await seal(platform, context, stored);
  const { snapshot, aside, hash, sendsMail, staff, way, elster } = sealed;
  const { data, ...shown } = snapshot;
  const { documents, asksPassword, formPage, pageOf } = stored.submission;
  const { declaration, ...offer } = await offerOf(platform, context, stored, sealed);
  const preview: Preview = {
    ...shown,
    aside,
    stage: "draft",
    formPage: formPageOf(stored),
    hasOwnForm: formPage !== undefined,
    isWorkedOut: pageOf !== undefined,
    hash,
    sendsMail,
    staff,
    way,
    elster,
    asksPassword,
    declaration,
    revision: revisionOf(stored, snapshot),
  };
  if (!isReady(snapshot)) return preview;
  const made = documents
    .filter((type) => type.applies(data) && !type.waitsForSubmit)
    .map((type) => ({ ...type, fileName: fileNameOf(type, data) }));
  const listed = [...made, ...(snapshot.enclosures ?? [])].map(({ kind, title, fileName }) => ({
    kind,
    title,
    fileName,
  }));
  return { ...preview, ready: { ...offer, documents: listed } };
}

function revisionOf({ row, submission }: Stored, { mail, data }: Signed): Preview["revision"] {
  const { correspondence, input, action } = submission;
  if (!correspondence || !mail) return undefined;
  return { action: action.id, ...correspondence.revision(input.parse(row.input), { mail, data }) };
}

type Offer = Pick<Preview, "declaration"> & Omit<NonNullable<Preview["ready"]>, "documents">;

async function offerOf(platform: Platform, context: Context, stored: Stored, sealed: Sealed): Promise<Offer> {
  const { submission } = stored;
  const { snapshot, sendsMail, staff, way = "self" } = sealed;
  if (submission.goesTo) return wayWords(way, submission.goesTo, snapshot.handover);
  if (submission.bank) return { declaration: submission.words.declaration, button: submission.words.button };
  const { send, prepare } = submission.words;
  const button = staff === "check" ? handIn : sendsMail ? send(snapshot.recipient?.name ?? "") : prepare;
  if (submission.correspondence)
    return { button, letter: snapshot.mail && { subject: snapshot.mail.subject, text: snapshot.mail.text } };
  const envelope = {
    reference: await referenceOf(context, stored, snapshot),
    sender: snapshot.sender,
    guestUrl: `${platform.settings.url}/${submission.guestPage ?? "guest"}/…`,
  };
  return {
    declaration: submission.words.declaration,
    button,
    letter: isReady(snapshot) ? submission.letter(snapshot.data, envelope) : undefined,
  };
}
