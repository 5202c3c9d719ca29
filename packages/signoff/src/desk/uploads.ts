import {
  atDesk,
  logCaseEvent,
  orRefused,
  refuse,
  refuseAsNotFound,
  type Staff,
  typedText,
} from "@prokura/core";
import { announce, caseUploads, type Sql } from "@prokura/db";
import { type Platform, refuseIfTooLarge } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import type { Done } from "../membership";
import type { Attachment } from "../parcel";
import { loadCase } from "./situation";

export interface Upload {
  id: string;
  fileName: string;
  createdAt: Date;
}

const [mostUploads, longestName] = [50, 150];

export function addUpload(
  { db }: Platform,
  staff: Staff,
  caseId: string,
  { fileName: given, bytes }: Omit<Attachment, "contentType">,
): Promise<Done> {
  return orRefused(() =>
    atDesk(db, staff, async (tx) => {
      const current = await loadCase(tx, caseId);
      refuseIfTooLarge(bytes.length);
      if (bytes.length === 0) refuse("emptyFile", { de: "Die Datei ist leer.", en: "The file is empty." });
      if ((await tx.$count(caseUploads, eq(caseUploads.caseId, caseId))) >= mostUploads) {
        refuse("tooManyUploads", {
          de: `Ein Fall kann ${mostUploads} Dateien haben. Entfernen Sie zuerst eine.`,
          en: `A case can have ${mostUploads} files. Remove one first.`,
        });
      }
      const fileName = [...typedText(given).replace(/[/\\]/g, "-")].slice(-longestName).join("") || "Datei";
      await tx.insert(caseUploads).values({ companyId: current.companyId, caseId, fileName, bytes });
      await logCaseEvent(tx, current, { kind: "uploaded", ...staff, detail: { text: fileName } });
      await announce(tx, current.companyId, "revision");
      return { outcome: "done" } as const;
    }),
  );
}

export function removeUpload(
  { db }: Platform,
  staff: Staff,
  caseId: string,
  uploadId: string,
): Promise<Done> {
  return orRefused(() =>
    atDesk(db, staff, async (tx) => {
      const current = await loadCase(tx, caseId);
      const [removed] = await tx
        .delete(caseUploads)
        .where(and(eq(caseUploads.caseId, caseId), eq(caseUploads.id, uploadId)))
        .returning({ text: caseUploads.fileName });
      await logCaseEvent(tx, current, {
        kind: "uploadRemoved",
        ...staff,
        detail: removed ?? refuseAsNotFound(),
      });
      await announce(tx, current.companyId, "revision");
      return { outcome: "done" } as const;
    }),
  );
}

export function uploadsOf(tx: Sql, caseId: string): Promise<Upload[]> {
  const { id, fileName, createdAt } = caseUploads;
  return tx
    .select({ id, fileName, createdAt })
    .from(caseUploads)
    .where(eq(caseUploads.caseId, caseId))
    .orderBy(createdAt);
}

/** Anything but a PDF is served as plain bytes, so that no upload runs as a page of ours. */
export async function readUpload(tx: Sql, uploadId: string): Promise<Attachment & { caseId: string }> {
  const [found] = await tx.select().from(caseUploads).where(eq(caseUploads.id, uploadId));
  const { caseId, fileName, bytes } = found ?? refuseAsNotFound();
  const isPdf = fileName.toLowerCase().endsWith(".pdf");
  return { caseId, fileName, bytes, contentType: isPdf ? "application/pdf" : "application/octet-stream" };
}
