import { type Context, findFiling } from "@prokura/core";
import { readFile } from "@prokura/services";
import type { Parcel } from "../parcel";

/** The one document of a submission that comes after Submit. */
export const protocol = {
  kind: "elster-protocol",
  title: { de: "Übertragungsprotokoll von ELSTER", en: "ELSTER's transmission protocol" },
};

export async function readProtocol(context: Context, submissionId: string): Promise<Parcel["attachments"]> {
  const fileId = (await findFiling(context, submissionId))?.protocolFileId;
  const file = fileId && (await readFile(context.tx, fileId));
  return file ? [{ ...file, kind: protocol.kind, fileName: "Uebertragungsprotokoll.pdf" }] : [];
}
