import { type Context, defineJob, isRefusal, noting, orRefused } from "@prokura/core";
import { type Upload, uploads } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, sql } from "drizzle-orm";
import { asJob } from "../bank/imports/steps";
import { offThread } from "../reading/off-thread";
import { isUnfinished } from "./list";
import { announceUploads, readingUpload } from "./queue";
import { type Ending, failed, finish, inStep, type Run } from "./run";
import { takeArchive } from "./take-archive";
import { takeDocument } from "./take-document";
import { takeInvoiceList, takeOwnInvoice } from "./take-own-invoices";
import { takeStatement } from "./take-statements";

export const couldNotRead = {
  de: "Beim Lesen ist ein Fehler aufgetreten, auch nach mehreren Versuchen. Laden Sie die Datei noch einmal hoch, am besten neu gespeichert.",
  en: "Reading went wrong on several tries. Upload the file once more, if possible saved afresh.",
};

/** Each step leaves on the row what it has done, so a run that is cut off is taken up without doing it twice. */
export const readUpload = defineJob({
  ...readingUpload,
  // As many as there are worker threads.
  concurrency: 2,
  async run(platform: Platform, { payload: { companyId, uploadId }, lastAttempt }) {
    const access = asJob(companyId);
    const upload = await orRefused(() => noting(platform, access, (context) => begin(context, uploadId)));
    // It is finished already, or its company is gone.
    if (!upload || "outcome" in upload) return;
    const [run, startedAt] = [{ platform, access, upload }, performance.now()];
    const ending = await take(run).catch((err) => {
      if (isRefusal(err)) return failed(err.problems[0]?.message ?? couldNotRead);
      if (!lastAttempt) throw err;
      platform.log.error({ err, uploadId }, "An upload could not be read");
      return failed(couldNotRead);
    });
    const milliseconds = Math.round(performance.now() - startedAt);
    await orRefused(() => inStep(run, (context) => end(context, upload, { ...ending, milliseconds })));
    const { state, kind, readBy } = ending;
    platform.log.info(
      { uploadId, state, kind, readBy, size: upload.size, milliseconds },
      "An upload was read",
    );
  },
});

async function begin(context: Context, id: string): Promise<Upload | undefined> {
  const [upload] = await context.tx
    .update(uploads)
    .set({ state: "reading", attempts: sql`${uploads.attempts} + 1` })
    .where(and(eq(uploads.id, id), isUnfinished))
    .returning();
  await announceUploads(context);
  return upload;
}

async function take(run: Run): Promise<Ending> {
  const { platform, upload } = run;
  const kind = upload.kind ?? (await offThread(platform, "kind", upload.bytes ?? new Uint8Array()));
  const takers =
    upload.place === "invoices"
      ? { archive: takeArchive, statement: takeInvoiceList, document: takeOwnInvoice }
      : { archive: takeArchive, statement: takeStatement, document: takeDocument };
  return { kind, ...(await takers[kind](run)) };
}

async function end(context: Context, { id }: Upload, ending: Ending): Promise<void> {
  const { tx } = context;
  await finish(context, id, ending);
  // What an archive that failed halfway has unpacked would wait for ever.
  if (ending.state === "failed") await tx.delete(uploads).where(and(eq(uploads.archiveId, id), isUnfinished));
}
