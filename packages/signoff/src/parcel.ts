import { refuseAsNotFound } from "@prokura/core";
import type { Sql } from "@prokura/db";
import { type Platform, readFile } from "@prokura/services";
import { guestUrl } from "./guest-token";
import type { Signed, Stored } from "./stored-submission";

export interface Attachment {
  fileName: string;
  contentType: string;
  bytes: Uint8Array;
}

/** All that goes to the recipient, whether we mail it or the person hands it over. */
export interface Parcel {
  to: { name: string; email: string };
  /** The name that it carries, where that is not the installation's. */
  fromName?: string;
  replyTo: { name: string; email: string };
  subject: string;
  text: string;
  attachments: (Attachment & { kind: string })[];
}

/** The documents as Submit stored them. */
export async function attachmentsOf(tx: Sql, { row }: Stored): Promise<Parcel["attachments"]> {
  const attachments: Parcel["attachments"] = [];
  for (const { kind, fileName, fileId } of row.files ?? []) {
    attachments.push({ kind, fileName, ...((await readFile(tx, fileId)) ?? refuseAsNotFound()) });
  }
  return attachments;
}

export async function parcelOf(
  platform: Platform,
  tx: Sql,
  stored: Stored,
  redirectedTo?: Parcel["to"] | null,
): Promise<Parcel> {
  const { row, submission } = stored;
  const signed = row.snapshot as Signed | null;
  if (!signed?.recipient || !row.reference || submission.goesTo || submission.bank) refuseAsNotFound();
  const attachments = await attachmentsOf(tx, stored);
  if (submission.correspondence) {
    const { from, subject, text } = signed.mail ?? refuseAsNotFound();
    const replyTo = { name: from.name, email: from.email ?? signed.sender.email };
    return { to: signed.recipient, fromName: from.name, replyTo, subject, text, attachments };
  }
  const envelope = {
    reference: row.reference,
    sender: signed.sender,
    isRedirected: Boolean(redirectedTo),
    guestUrl: submission.guest && guestUrl(platform, row, submission.guestPage),
  };
  return {
    to: redirectedTo ?? signed.recipient,
    replyTo: signed.sender,
    ...submission.letter(signed.data, envelope),
    attachments,
  };
}
