import type { Context, JobType } from "@prokura/core";
import { z } from "zod";

export const workOnImport: JobType<{ companyId: string; importId: string }> = {
  name: "continue-import",
  payload: z.object({ companyId: z.uuid(), importId: z.uuid() }),
};

export function queueWork({ tx, actor, jobs }: Context, importId: string): Promise<void> {
  return jobs.enqueue(tx, workOnImport, { companyId: actor.companyId, importId });
}
