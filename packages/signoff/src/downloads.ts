import { anyRole, fingerprint, reading, refuseAsNotFound, type Text } from "@prokura/core";
import { documents, flowRecords } from "@prokura/db";
import { type Platform, readFile } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import { strToU8, zipSync } from "fflate";
import { protocol, readProtocol } from "./elster/protocol";
import { type Attachment, attachmentsOf, type Parcel, parcelOf } from "./parcel";
import { type Person, requirePerson } from "./person";
import { seal } from "./preview";
import { fileNameOf } from "./render-documents";
import { withSubmission } from "./stored-submission";

/** Before Submit it is rendered from the answers as they stand; afterwards it is the file that was stored. */
export async function submissionDocument(
  platform: Platform,
  person: Person,
  id: string,
  kind: string,
): Promise<Attachment> {
  const produce = await withSubmission(
    platform,
    person,
    id,
    async (context, stored, access): Promise<() => Promise<Attachment>> => {
      if (stored.row.submittedAt) {
        const attachments =
          kind === protocol.kind ? await readProtocol(context, id) : await attachmentsOf(context.tx, stored);
        return async () => attachments.find((file) => file.kind === kind) ?? refuseAsNotFound();
      }
      if (stored.submission.bank) refuseAsNotFound();
      const { data, missing, enclosures } = (await seal(platform, context, stored)).snapshot;
      const enclosed = enclosures?.find((one) => one.kind === kind);
      if (enclosed) {
        const file = (await readFile(context.tx, enclosed.fileId)) ?? refuseAsNotFound();
        return async () => ({ ...file, fileName: enclosed.fileName });
      }
      const type = stored.submission.documents.find((one) => one.kind === kind);
      if (missing.length > 0 || !type?.applies(data) || type.waitsForSubmit) refuseAsNotFound();
      return async () => ({
        fileName: fileNameOf(type, data),
        contentType: "application/pdf",
        bytes: await type.render(data, { at: new Date(), fingerprint: fingerprint(data) }, (work) =>
          reading(platform, access, work),
        ),
      });
    },
  );
  return produce();
}

export async function submissionPackage(platform: Platform, person: Person, id: string): Promise<Attachment> {
  const { parcel, reference } = await withSubmission(platform, person, id, async ({ tx }, stored) => ({
    parcel: await parcelOf(platform, tx, stored),
    reference: stored.row.reference,
  }));
  return zipParcel(parcel, reference);
}

export function zipParcel(parcel: Parcel, reference: string | null): Attachment {
  // A letter without documents is an invitation, whose link may be for the recipient alone.
  if (parcel.attachments.length === 0) refuseAsNotFound();
  const { name, email } = parcel.to;
  const letter = `An: ${name}${email && ` <${email}>`}\nBetreff: ${parcel.subject}\n\n${parcel.text}\n`;
  const files = Object.fromEntries(parcel.attachments.map(({ fileName, bytes }) => [fileName, bytes]));
  return {
    fileName: `Paket-${reference}.zip`,
    contentType: "application/zip",
    bytes: zipSync({ "Anschreiben.txt": strToU8(letter), ...files }, { level: 1 }),
  };
}

export interface DraftDocument extends Attachment {
  title: Text;
  /** The answers have changed since it was made. */
  stale: boolean;
}

export async function draftDocument(platform: Platform, person: Person, id: string): Promise<DraftDocument> {
  requirePerson(person);
  return reading(platform, { actor: person, roles: anyRole }, async (context) => {
    const [draft] = await context.tx
      .select({
        kind: documents.kind,
        fileId: documents.fileId,
        fingerprint: documents.fingerprint,
        flow: flowRecords.flow,
      })
      .from(documents)
      .innerJoin(flowRecords, eq(flowRecords.id, documents.recordId))
      .where(and(eq(documents.companyId, person.companyId), eq(documents.id, id)));
    const room = platform.catalog.rooms.find(({ flow }) => flow?.declaration.id === draft?.flow);
    const type = room?.submissions?.flatMap((one) => one.documents).find(({ kind }) => kind === draft?.kind);
    if (!draft || !type || !room?.flow || !context.role || !room.roles.includes(context.role))
      refuseAsNotFound();
    const stale = draft.fingerprint !== fingerprint((await room.flow.load(context)).answers);
    const file = (await readFile(context.tx, draft.fileId)) ?? refuseAsNotFound();
    return { ...file, title: type.title, stale, fileName: `${type.fileName}${stale ? "-veraltet" : ""}.pdf` };
  });
}
