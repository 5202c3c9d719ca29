import { setImmediate } from "node:timers/promises";
import { defineJob, isRefusal, noting, writing } from "@prokura/core";
import type { Import } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { compareImport } from "./comparing/compare";
import { loadImport } from "./find";
import { moveSpan } from "./moving/move";
import { finishPreview } from "./preview-statement";
import { queueWork, workOnImport } from "./queue";
import { stageFiles } from "./staging/stage";
import { asJob, isSuperseded, noteOn, stepsOn } from "./steps";

/** Does what an import's row says is left to do, and so may run any number of times, also at once. */
export const continueImport = defineJob({
  ...workOnImport,
  concurrency: 2,
  retries: 10,
  async run(platform: Platform, { payload: { companyId, importId } }) {
    const startedAt = performance.now();
    try {
      const work = await carryOn(platform, companyId, importId);
      const milliseconds = Math.round(performance.now() - startedAt);
      platform.log.info({ companyId, importId, work, milliseconds }, "An import was worked on");
    } catch (error) {
      const isGone = isRefusal(error) && error.problems[0]?.code === "notFound";
      if (!isGone && !isSuperseded(error)) throw error;
    }
  },
});

/** Returns what there was to do. */
async function carryOn(platform: Platform, companyId: string, importId: string): Promise<string> {
  const found = await noting(platform, asJob(companyId), async (context) => {
    const found = await loadImport(context, importId, { lock: true });
    if (found.status !== "reading" && found.status !== "comparing") return found;
    await noteOn(context, importId, { version: found.version + 1 });
    return { ...found, version: found.version + 1 };
  });
  const step = stepsOn(platform, companyId, found);
  if (found.moving) await moveRest(platform, found);
  else if (found.status === "comparing") await compareImport(step, importId);
  else if (found.status === "reading") {
    await stageFiles({ platform, step, importId });
    await finishPreview(step, importId);
  }
  return found.moving?.way ?? found.status;
}

async function moveRest(platform: Platform, { id, companyId, status }: Import): Promise<void> {
  const entry = { action: status === "removed" ? "bank.remove_import" : "bank.import_statement" };
  for (let isDone = false; !isDone; ) {
    await setImmediate();
    isDone = await writing(platform, asJob(companyId), entry, async (context) => {
      const { moving } = await loadImport(context, id, { lock: true });
      if (!moving) return true;
      if (!platform.closing.aborted) return moveSpan(context, id, moving);
      await queueWork(context, id);
      return true;
    });
  }
}
