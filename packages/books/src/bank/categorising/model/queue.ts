import type { Context, JobType } from "@prokura/core";
import { guesses } from "@prokura/db";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { guessKey } from "../core/clues";
import type { Sighted } from "../load/precedents";

const mostInOneCall = 100;

const payload = z.object({
  companyId: z.uuid(),
  /** One transaction stands for each payee. */
  payees: z.array(z.object({ key: z.string(), transactionId: z.uuid() })),
});

export type Question = z.infer<typeof payload>;

export const guessing: JobType<Question> = { name: "guess-categories", payload };

/** Has the model asked about each payee once, or again an hour after no answer came. Returns about how many. */
export async function queueGuessing(
  { tx, actor: { companyId }, jobs }: Context,
  unknown: readonly Sighted[],
): Promise<number> {
  const samples = new Map(unknown.map(({ row, look }) => [guessKey(look), row.id]));
  if (samples.size === 0) return 0;
  const askedAt = new Date();
  const claimed = await tx
    .insert(guesses)
    .values([...samples.keys()].map((key) => ({ companyId, key, askedAt })))
    .onConflictDoUpdate({
      target: [guesses.companyId, guesses.key],
      set: { askedAt },
      setWhere: sql`not ${guesses.isAnswered} and ${guesses.askedAt} < now() - interval '1 hour'`,
    })
    .returning({ key: guesses.key });
  const payees = claimed.map(({ key }) => ({ key, transactionId: samples.get(key) ?? "" }));
  for (let from = 0; from < payees.length; from += mostInOneCall)
    await jobs.enqueue(tx, guessing, { companyId, payees: payees.slice(from, from + mostInOneCall) });
  return payees.length;
}
