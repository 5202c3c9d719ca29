import { type Access, type Context, noting, type Text } from "@prokura/core";
import { type Upload, uploads } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import { isUnfinished } from "./list";
import { announceUploads } from "./queue";

/** One try at reading an upload. */
export interface Run {
  platform: Platform;
  access: Access;
  upload: Upload;
}

export type Ending = Partial<
  Pick<Upload, "kind" | "importId" | "isOwnInvoice" | "problem" | "readBy" | "milliseconds">
> & {
  state: "read" | "failed";
};

export const failed = (problem: Text): Ending => ({ state: "failed", problem });

export function inStep<Result>(
  { platform, access }: Run,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  return noting(platform, access, work);
}

/** Changes an upload unless it is finished, and tells the open pages. */
export async function noteOnUpload(context: Context, id: string, values: Partial<Upload>): Promise<void> {
  await context.tx
    .update(uploads)
    .set(values)
    .where(and(eq(uploads.id, id), isUnfinished));
  await announceUploads(context);
}

export function finish(context: Context, id: string, ending: Ending): Promise<void> {
  return noteOnUpload(context, id, { ...ending, percent: 100, bytes: null });
}

const progressMs = 400;

/** Takes shares from 0 to 1, and shows a few a second. One that cannot be shown stops nothing. */
export function progressOf(run: Run): (share: number) => Promise<void> {
  let shownAt = 0;
  return async (share) => {
    if (performance.now() - shownAt < progressMs) return;
    shownAt = performance.now();
    const percent = Math.min(99, Math.round(share * 100));
    await inStep(run, (context) => noteOnUpload(context, run.upload.id, { percent })).catch(() => {});
  };
}
