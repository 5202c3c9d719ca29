import {
  type Context,
  type Day,
  type Delegate,
  dayOf,
  defineJob,
  isRefusal,
  noting,
  reading,
  refuse,
  runAction,
} from "@prokura/core";
import { type Recurrence, recurrences, rowsOf } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { typedTerms } from "../terms";
import { dayAfter, nextDraftOn, supplyOf } from "./schedule";
import { isRunning, nextOn } from "./shown";

/** By the clock for every company, and at once for one that has just set up a schedule. */
export const makeDueDrafts = defineJob({
  name: "make-due-drafts",
  payload: z.object({ companyId: z.uuid().optional() }),
  schedule: "0 5 * * *",
  concurrency: 1,
  run: (platform: Platform, { payload }) => makeDraftsUntil(platform, dayOf(new Date()), payload.companyId),
});

/** May run any number of times at once, or not for months: each draft is made once, the oldest first. */
export async function makeDraftsUntil(platform: Platform, today: Day, only?: string): Promise<void> {
  const failures: unknown[] = [];
  const keep = (error: unknown): void => {
    // A refusal means that the company is gone.
    if (!isRefusal(error)) failures.push(error);
  };
  for (const companyId of only ? [only] : await companiesWithDraftsDue(platform, today)) {
    const actor: Delegate = { companyId, userId: null, via: "job", actions: ["invoice.create"] };
    const due = await reading(platform, { actor, roles: [] }, ({ tx }) =>
      tx
        .select()
        .from(recurrences)
        .where(and(eq(recurrences.companyId, companyId), isRunning, sql`${nextOn} <= ${today}`)),
    ).catch(keep);
    for (const recurrence of due ?? []) await catchUp(platform, actor, recurrence, today).catch(keep);
  }
  if (failures.length > 0) throw failures[0];
}

export async function companiesWithDraftsDue({ db }: Platform, today: Day): Promise<string[]> {
  const rows = await db.transaction({ readOnly: true }, (tx) =>
    rowsOf<{ id: string }>(tx, sql`select companies_with_drafts_due(${today}) as id`),
  );
  return rows.map(({ id }) => id);
}

async function catchUp(
  platform: Platform,
  actor: Delegate,
  recurrence: Recurrence,
  today: Day,
): Promise<void> {
  const day = nextDraftOn(recurrence);
  if (!day || day > today) return;
  const following = dayAfter(recurrence, day);
  const isStillDue = and(eq(recurrences.id, recurrence.id), isRunning, sql`${nextOn} = ${day}`);
  const move = ({ tx }: Context, values: Partial<Recurrence>): Promise<unknown[]> =>
    tx.update(recurrences).set(values).where(isStillDue).returning({ id: recurrences.id });

  const result = await runAction(
    platform,
    actor,
    { action: "invoice.create", input: draftInput(recurrence, day) },
    {
      // In the draft's transaction, so that whoever comes second makes none.
      async alongside(context) {
        if ((await move(context, { nextOn: following, obstacle: null })).length > 0) return;
        refuse("notDue", { de: "Der Entwurf steht nicht mehr an.", en: "The draft is no longer due." });
      },
    },
  );
  if (result.outcome !== "refused")
    return catchUp(platform, actor, { ...recurrence, nextOn: following }, today);
  await noting(platform, { actor, roles: [] }, (context) =>
    move(context, { obstacle: result.problems[0]?.message }),
  );
}

/** It has no date of its own, and gets the day on which it is issued. */
function draftInput(recurrence: Recurrence, day: Day): object {
  const typed = typedTerms({ ...recurrence.terms, ...supplyOf(recurrence, day) });
  const said = Object.entries(typed).filter(([, value]) => value !== "");
  return { client: recurrence.clientId, ...Object.fromEntries(said) };
}
