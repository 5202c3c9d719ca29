import { defineJob, type Job } from "@prokura/core";
import type { Platform } from "@prokura/services";
import { chatOf } from "../chat";
import { continueAfterDecision } from "../decision/continue";
import { tallyHealth } from "../health/tally";
import { lock, note } from "../transcript";
import { leaseSeconds, takeLease, watchLater, watchRun } from "./lease";
import { startRun } from "./run";

const resumed = {
  de: "Die Antwort wurde unterbrochen und wird jetzt fortgesetzt.",
  en: "The reply was interrupted and is now being taken up again.",
};

const resumeRun = defineJob({
  ...watchRun,
  retries: 10,
  async run(platform: Platform, { payload }) {
    const chat = chatOf(platform, payload, payload.conversationId);
    const runId = await platform.db.transaction(chat.actor, async (tx) => {
      if ((await lock(tx, chat)).runId !== payload.runId) return undefined;
      const taken = platform.closing.aborted ? undefined : await takeLease(tx, chat);
      if (taken) await note(tx, chat, [{ type: "notice", text: resumed }]);
      else await watchLater(tx, chat, payload.runId, leaseSeconds / 2);
      return taken;
    });
    startRun(chat, runId);
  },
});

export const agentJobs: Job<unknown, Platform>[] = [resumeRun, continueAfterDecision, tallyHealth];
