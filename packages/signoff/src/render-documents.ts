import { type DocumentType, fingerprint, type Read } from "@prokura/core";
import type { Sealed } from "./preview";
import type { Stored } from "./stored-submission";

export interface Rendered {
  at: Date;
  documents: { kind: string; fileName: string; contentType: string; bytes: Uint8Array }[];
}

export function fileNameOf(type: DocumentType, data: unknown): string {
  return type.nameOf?.(data) ?? `${type.fileName}.pdf`;
}

/** Only saves work: that Submit happens once is up to its transaction. */
const underWay = new Map<string, Promise<Rendered>>();

/** Presses that arrive before `store` has ended share one rendering, which is most of what a press costs. */
export async function withDocuments(
  stored: Stored,
  sealed: Sealed,
  read: Read,
  store: (rendered: Rendered) => Promise<void>,
): Promise<void> {
  const key = `${stored.row.id} ${sealed.hash}`;
  const rendering = underWay.get(key) ?? render(stored, sealed, read);
  underWay.set(key, rendering);
  await rendering.then(store).finally(() => underWay.delete(key));
}

async function render({ submission }: Stored, { snapshot: { data } }: Sealed, read: Read): Promise<Rendered> {
  const stamp = { at: new Date(), fingerprint: fingerprint(data) };
  const documents = submission.documents
    .filter((type) => type.applies(data))
    .map(async (type) => ({
      kind: type.kind,
      fileName: fileNameOf(type, data),
      contentType: type.contentType ?? "application/pdf",
      bytes: await type.render(data, stamp, read),
    }));
  return { at: stamp.at, documents: await Promise.all(documents) };
}
