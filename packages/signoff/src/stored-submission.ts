import {
  type Access,
  anyRole,
  audienceOf,
  type Catalog,
  type Context,
  type Envelope,
  findSubmission,
  isRefusal,
  type Room,
  reading,
  refuseAsNotFound,
  type Snapshot,
  type Submission,
  type Text,
  verbatim,
  writing,
} from "@prokura/core";
import { type Sql, type SubmissionRow, submissions } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import { type Person, requirePerson } from "./person";

/** What Submit stores: the snapshot, and who stood behind it. */
export interface Signed extends Snapshot {
  sender: Envelope["sender"];
}

export interface Stored {
  row: SubmissionRow;
  submission: Submission;
  room: Room;
}

export function formPageOf({ row, submission, room }: Stored): string {
  return submission.pageOf?.(row.input) ?? submission.formPage ?? room.id;
}

/** The kinds that are a business's own mail. */
export function mailKinds({ submissions }: Catalog): string[] {
  return [...submissions].flatMap(([kind, { submission }]) => (submission.correspondence ? [kind] : []));
}

export interface ListedDocument {
  kind: string;
  title: Text;
  fileName: string;
}

export function documentTitles({ row, submission }: Stored): ListedDocument[] {
  const known = [...submission.documents, ...((row.snapshot as Signed | null)?.enclosures ?? [])];
  return (row.files ?? []).map(({ kind, fileName }) => ({
    kind,
    fileName,
    title: known.find((type) => type.kind === kind)?.title ?? verbatim(fileName),
  }));
}

export async function loadSubmission(
  platform: Platform,
  tx: Sql,
  companyId: string,
  id: string,
): Promise<Stored> {
  const [row] = await tx
    .select()
    .from(submissions)
    .where(and(eq(submissions.companyId, companyId), eq(submissions.id, id)));
  const declared = row && platform.catalog.submissions.get(row.kind);
  return row && declared ? { row, ...declared } : refuseAsNotFound();
}

/** Reads a submission as a person whose role may ask for its link. */
export async function withSubmission<Result>(
  platform: Platform,
  person: Person,
  id: string,
  work: (context: Context, stored: Stored, access: Access) => Promise<Result>,
): Promise<Result> {
  requirePerson(person);
  return reading(platform, { actor: person, roles: anyRole }, async (context) => {
    const load = (): Promise<Stored> => loadSubmission(platform, context.tx, person.companyId, id);
    const stored = await load();
    const access = {
      actor: person,
      roles: audienceOf({ action: stored.submission.action, room: stored.room }).roles,
    };
    if (!context.role || !access.roles.includes(context.role)) refuseAsNotFound();
    return work(context, stored, access).catch(async (error) => {
      if (!isRefusal(error) || stored.row.submittedAt) throw error;
      // A read takes no lock, so Submit may have committed between reading the draft and its record.
      const since = await load();
      if (!since.row.submittedAt) throw error;
      return work(context, since, access);
    });
  });
}

const unmistakable = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/**
 * Short enough to read out on the phone, and known before Submit so that the preview can show the letter.
 * What was reopened keeps the reference that its recipient knows, and a business's mail its document's number.
 */
export async function referenceOf(
  context: Context,
  { row, submission }: Stored,
  { mail }: Snapshot,
): Promise<string> {
  // It names a folder in the export and a ZIP file.
  if (mail) return mail.number.replace(/[^\p{L}\p{N}_]+/gu, "-");
  const earlier = submission.desk && (await findSubmission(context, row, "submitted"));
  if (earlier?.reference) return earlier.reference;
  const bytes = Buffer.from(row.id.replaceAll("-", ""), "hex").subarray(-8);
  const signs = [...bytes].map((byte) => unmistakable[byte % unmistakable.length]).join("");
  return `${signs.slice(0, 4)}-${signs.slice(4)}`;
}

/** A person's deed on a submission, as one revision. */
export async function writingAbout<Result>(
  platform: Platform,
  person: Person,
  { submissionId, action }: { submissionId: string; action: string },
  work: (context: Context, stored: Stored) => Promise<Result>,
): Promise<Result> {
  const { stored, access } = await withSubmission(
    platform,
    person,
    submissionId,
    async (_, stored, access) => ({ stored, access }),
  );
  return writing(platform, access, { action }, (context) => work(context, stored));
}
