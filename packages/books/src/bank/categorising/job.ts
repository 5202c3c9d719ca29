import { setImmediate } from "node:timers/promises";
import { type Context, defineJob, noting, orRefused, reading, writing } from "@prokura/core";
import type { Transaction } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { asJob } from "../imports/steps";
import { queueGuessing } from "./model/queue";
import { categorising, type Run } from "./queue";
import { sort } from "./sort";
import { chunkSize, nextChunk, stillDue } from "./sortable";

/** After so long, a run goes to the back of the queue, and other companies get their turn. */
const turnMs = 5000;

/** Each chunk commits on its own, and doing one twice changes nothing. So a run may be cut off anywhere. */
export const categoriseTransactions = defineJob({
  ...categorising,
  concurrency: 1,
  retries: 10,
  async run(platform: Platform, { payload }) {
    // A refusal means that the company is gone.
    await orRefused(async () => {
      const rest = await takeTurn(platform, payload);
      if (rest)
        await noting(platform, asJob(rest.companyId), ({ tx, jobs }) => jobs.enqueue(tx, categorising, rest));
    });
  },
});

/** Returns what is left to do. */
async function takeTurn(platform: Platform, given: Run): Promise<Run | undefined> {
  const until = performance.now() + turnMs;
  let run: Run | undefined = given;
  while (run && performance.now() < until && !platform.closing.aborted) run = await step(platform, run);
  return run;
}

async function step(platform: Platform, run: Run): Promise<Run | undefined> {
  const { companyId, again } = run;
  const due = await reading(platform, asJob(companyId), (context) => nextChunk(context, run));
  if (due.length > 0) await workOn(platform, run, due);
  if (due.length === chunkSize) return { ...run, after: again && due.at(-1)?.number };
  return again && { companyId };
}

async function workOn(platform: Platform, run: Run, due: Transaction[]): Promise<void> {
  const startedAt = performance.now();
  const sorted = await inWrite(platform, run, due, "transaction.categorize", async (context, rows) => {
    const { changed, unknown } = await sort(context, rows);
    const asked = platform.settings.model ? await queueGuessing(context, unknown) : 0;
    return changed + asked;
  });
  const milliseconds = Math.round(performance.now() - startedAt);
  const figures = { companyId: run.companyId, seen: due.length, sorted, milliseconds };
  platform.log.info(figures, "Transactions were categorised");
}

const unchanged = Symbol("unchanged");

/**
 * Reads the chunk again under the company's lock, and so leaves out whatever a person has settled meanwhile.
 * A write that changes nothing is rolled back, and leaves no revision.
 */
async function inWrite(
  platform: Platform,
  run: Run,
  due: Transaction[],
  action: string,
  work: (context: Context, rows: Transaction[]) => Promise<number>,
): Promise<number> {
  // The embedded database answers without a turn of the event loop, in which pages are served.
  await setImmediate();
  return writing(platform, asJob(run.companyId), { action }, async (context) => {
    const count = await work(context, await stillDue(context, run, due));
    if (count === 0) throw unchanged;
    return count;
  }).catch((error) => {
    if (error === unchanged) return 0;
    throw error;
  });
}
