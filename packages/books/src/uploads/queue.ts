import type { Context, JobType } from "@prokura/core";
import { announce } from "@prokura/db";
import { z } from "zod";

export const readingUpload: JobType<{ companyId: string; uploadId: string }> = {
  name: "read-upload",
  payload: z.object({ companyId: z.uuid(), uploadId: z.uuid() }),
};

export function queueReading({ tx, actor, jobs }: Context, uploadId: string): Promise<void> {
  return jobs.enqueue(tx, readingUpload, { companyId: actor.companyId, uploadId });
}

export const uploadsTopic = "uploads";

export function announceUploads({ tx, actor }: Context): Promise<void> {
  return announce(tx, actor.companyId, uploadsTopic);
}
