import { type Actor, dayOf } from "@prokura/core";
import { modelCalls, modelSpend, type Sql } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import type { Settings } from "../settings";
import { microDollarsFor, type Usage } from "./models";

const everyone = "everyone";
const microDollarsPerCent = 10_000;

/** Whether today's allowance is used up: the installation's, or that of the transaction's user or else company. */
export async function isAllowanceSpent(tx: Sql, limits: Settings["limits"]): Promise<boolean> {
  const totals = await tx
    .select()
    .from(modelSpend)
    .where(eq(modelSpend.day, dayOf(new Date())));
  const cents = (ofEveryone: boolean): number =>
    (totals.find(({ spender }) => (spender === everyone) === ofEveryone)?.microDollars ?? 0) /
    microDollarsPerCent;
  return cents(false) >= limits.userCentsPerDay || cents(true) >= limits.totalCentsPerDay;
}

interface Call {
  traceId?: string;
  job?: string;
  model: string;
  ending: string;
  milliseconds: number;
  usage: Usage;
}

export async function recordCall(
  tx: Sql,
  { companyId, userId, conversationId }: Actor,
  { usage, ...call }: Call,
): Promise<void> {
  const microDollars = microDollarsFor(call.model, usage);
  await tx.insert(modelCalls).values({
    ...call,
    companyId,
    userId,
    conversationId,
    inputTokens: usage.input_tokens,
    cacheReadTokens: usage.cache_read_input_tokens ?? 0,
    cacheWriteTokens: usage.cache_creation_input_tokens ?? 0,
    outputTokens: usage.output_tokens,
    microDollars,
  });
  const day = dayOf(new Date());
  await tx
    .insert(modelSpend)
    .values([userId ?? companyId, everyone].map((spender) => ({ day, spender, microDollars })))
    .onConflictDoUpdate({
      target: [modelSpend.day, modelSpend.spender],
      set: { microDollars: sql`${modelSpend.microDollars} + ${microDollars}` },
    });
}
