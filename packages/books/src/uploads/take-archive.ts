import type { Context } from "@prokura/core";
import { uploads } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { offThread } from "../reading/off-thread";
import type { Unpacked } from "../reading/unzip";
import { isUnfinished } from "./list";
import { queueReading } from "./queue";
import { fileNameOf } from "./receive";
import { type Ending, finish, inStep, noteOnUpload, type Run } from "./run";
import { previewUploads } from "./take-statements";

/** Its files become uploads. Each document and list of invoices gets a job of its own, and all statements make one preview. */
export async function takeArchive(run: Run): Promise<Ending> {
  if (run.upload.bytes) await unpack(run, run.upload.bytes);
  if (run.upload.place === "invoices") return { state: "read", readBy: "zip" };
  const statementIds = await inStep(run, (context) => idsIn(context, run, "statement"));
  if (statementIds.length === 0) return { state: "read", readBy: "zip" };
  const { importId, endingOf } = await previewUploads(run, statementIds);
  await inStep(run, async (context) => {
    for (const id of statementIds) await finish(context, id, endingOf(id));
    await noteOnUpload(context, run.upload.id, { importId: importId ?? null });
  });
  return { state: "read", readBy: "zip" };
}

/** The archive loses its bytes as its documents are queued. Until then, another try begins afresh. */
async function unpack(run: Run, bytes: Uint8Array): Promise<void> {
  const { id } = run.upload;
  await inStep(run, ({ tx }) => tx.delete(uploads).where(eq(uploads.archiveId, id)));
  await offThread(run.platform, "unzip", bytes, (file) =>
    inStep(run, ({ tx }) => tx.insert(uploads).values(rowOf(run, file))),
  );
  await inStep(run, async (context) => {
    const lists = run.upload.place === "invoices" ? await idsIn(context, run, "statement") : [];
    for (const one of [...lists, ...(await idsIn(context, run, "document"))])
      await queueReading(context, one);
    await noteOnUpload(context, id, { kind: "archive", bytes: null });
  });
}

function rowOf({ upload }: Run, file: Unpacked): typeof uploads.$inferInsert {
  const { id: archiveId, companyId, userId, place, conversationId, afterSeq, transactionId } = upload;
  const inherited = { archiveId, companyId, userId, place, conversationId, afterSeq, transactionId };
  const content =
    "problem" in file ? { ...file, size: 0, state: "failed" as const } : { ...file, size: file.bytes.length };
  return { ...inherited, ...content, name: fileNameOf(file.name) };
}

async function idsIn({ tx }: Context, { upload }: Run, kind: "statement" | "document"): Promise<string[]> {
  const rows = await tx
    .select({ id: uploads.id })
    .from(uploads)
    .where(and(eq(uploads.archiveId, upload.id), eq(uploads.kind, kind), isUnfinished))
    .orderBy(uploads.createdAt);
  return rows.map(({ id }) => id);
}
