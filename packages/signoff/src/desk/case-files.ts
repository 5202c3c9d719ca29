import { atDesk, logCaseEvent, refuseAsNotFound, type Staff } from "@prokura/core";
import type { Case, Sql } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { zipParcel } from "../downloads";
import { type Attachment, attachmentsOf, parcelOf } from "../parcel";
import { loadSubmission, type Signed } from "../stored-submission";
import { loadCase } from "./situation";
import { redirection } from "./steps/send-on";
import { readUpload } from "./uploads";

export type CaseFile = { document: string } | { uploadId: string } | "package";

/** Opening a file is a look at the case. */
export function caseFile(
  platform: Platform,
  staff: Staff,
  caseId: string,
  which: CaseFile,
): Promise<Attachment> {
  return atDesk(platform.db, staff, async (tx) => {
    const current = await loadCase(tx, caseId);
    const file = (await find(platform, tx, current, which)) ?? refuseAsNotFound();
    await logCaseEvent(tx, current, { kind: "viewed", ...staff, detail: { text: file.fileName } });
    return file;
  });
}

async function find(
  platform: Platform,
  tx: Sql,
  current: Case,
  which: CaseFile,
): Promise<Attachment | undefined> {
  if (which !== "package" && "uploadId" in which) {
    const upload = await readUpload(tx, which.uploadId);
    return upload.caseId === current.id ? upload : undefined;
  }
  const stored = await loadSubmission(platform, tx, current.companyId, current.submissionId);
  if (which !== "package")
    return (await attachmentsOf(tx, stored)).find(({ kind }) => kind === which.document);
  const redirectedTo = redirection((stored.row.snapshot as Signed).recipient, current.recipient);
  return zipParcel(await parcelOf(platform, tx, stored, redirectedTo), stored.row.reference);
}
