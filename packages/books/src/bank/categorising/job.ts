import { setImmediate } from "node:timers/promises";
import { checkChanges, defineJob, isRefusal, noting, reading, writing } from "@prokura/core";
import type { Transaction } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { asJob } from "../imports/steps";
import { matchInvoice } from "../matching/match-document";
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
    try {
      if (payload.invoiceId) return await matchIssued(platform, payload.companyId, payload.invoiceId);
      const rest = await takeTurn(platform, payload);
      if (rest)
        await noting(platform, asJob(rest.companyId), ({ tx, jobs }) => jobs.enqueue(tx, categorising, rest));
    } catch (error) {
      const isCompanyGone = isRefusal(error) && error.problems[0]?.code === "notFound";
      if (!isCompanyGone && error !== unchanged) throw error;
    }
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

const unchanged = Symbol("unchanged");

function matchIssued(platform: Platform, companyId: string, id: string): Promise<void> {
  return writing(platform, asJob(companyId), { action: "transaction.link_invoice" }, async (context) => {
    await matchInvoice(context, { id }, { isNew: true });
    if (!(await checkChanges(context))) throw unchanged;
  });
}

/** Reads the chunk again under the company's lock, and so leaves out whatever a person has settled meanwhile. */
async function workOn(platform: Platform, run: Run, due: Transaction[]): Promise<void> {
  // The embedded database answers without a turn of the event loop, in which pages are served.
  await setImmediate();
  const [entry, startedAt] = [{ action: "transaction.categorize" }, performance.now()];
  try {
    const figures = await writing(platform, asJob(run.companyId), entry, async (context) => {
      const { matched, changed, unknown } = await sort(context, await stillDue(context, run, due));
      const asked = platform.settings.model ? await queueGuessing(context, unknown) : 0;
      // Rolled back, so that it leaves no revision.
      if (changed + asked === 0 && !(await checkChanges(context))) throw unchanged;
      if (matched > 0) entry.action = "transaction.link_invoice";
      return { seen: due.length, matched, changed, asked };
    });
    const milliseconds = Math.round(performance.now() - startedAt);
    platform.log.info(
      { companyId: run.companyId, ...figures, milliseconds },
      "Transactions were categorised",
    );
  } catch (error) {
    if (error !== unchanged) throw error;
  }
}
