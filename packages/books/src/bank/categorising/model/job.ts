import { type Context, defineJob, noting, orRefused, reading } from "@prokura/core";
import { guesses, type Transaction, transactions } from "@prokura/db";
import { askSmallModel, type Platform } from "@prokura/services";
import { inArray, sql } from "drizzle-orm";
import { asJob } from "../../imports/steps";
import { queueCategorising } from "../queue";
import { guessing, type Question } from "./queue";
import { guessesIn, guessingTask } from "./task";

const patienceMs = 90_000;

/** Apart from the categoriser, which therefore never waits for the model. All that it stores is a suggestion. */
export const guessCategories = defineJob({
  ...guessing,
  concurrency: 2,
  async run(platform: Platform, { payload }) {
    // A refusal means that the company is gone.
    await orRefused(() => ask(platform, payload));
  },
});

/** Without those that were deleted meanwhile. */
async function samplesOf({ tx }: Context, { payees }: Question): Promise<(Transaction & { key: string })[]> {
  const keys = new Map(payees.map(({ transactionId, key }) => [transactionId, key]));
  const rows = await tx
    .select()
    .from(transactions)
    .where(inArray(transactions.id, [...keys.keys()]))
    .orderBy(transactions.number);
  return rows.map((row) => ({ ...row, key: keys.get(row.id) ?? "" }));
}

async function ask(platform: Platform, question: Question): Promise<void> {
  const { companyId } = question;
  const access = asJob(companyId);
  const [legalForm, rows] = await reading(
    platform,
    access,
    async (context) => [context.company.legalForm, await samplesOf(context, question)] as const,
  );
  if (rows.length === 0) return;
  const answer = await askSmallModel(platform, access.actor, {
    ...guessingTask(legalForm, rows),
    name: "categorise",
    signal: AbortSignal.any([platform.closing, AbortSignal.timeout(patienceMs)]),
  });
  const found = guessesIn(answer, legalForm, rows);
  if (!found && !platform.closing.aborted) return;

  await noting(platform, access, async (context) => {
    const { tx, jobs } = context;
    if (!found) return jobs.enqueue(tx, guessing, question);
    const askedAt = new Date();
    await tx
      .insert(guesses)
      .values(rows.map(({ key }, at) => ({ companyId, key, askedAt, isAnswered: true, ...found[at] })))
      .onConflictDoUpdate({
        target: [guesses.companyId, guesses.key],
        set: { isAnswered: true, category: sql`excluded.category`, vat: sql`excluded.vat` },
      });
    await queueCategorising(context, { again: rows.map(({ partyKey }) => partyKey), onlyOpen: true });
  });
}
