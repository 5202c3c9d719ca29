import { auditEntries, type Change, changes } from "@prokura/db";
import { and, asc, eq } from "drizzle-orm";
import type { Action, Context, Revert } from "../action";
import { audienceOf, isEntitled, type Standing } from "../entitlement";
import type { FlowState } from "../flow/evaluate";
import { isRefusal, Refusal, refuse, refuseAsNotFound } from "../refusal";
import type { Room } from "../room";
import { checkChanges } from "../runner/conflicts";
import { startsWith, valueAt } from "../runner/json-path";
import { refuseAsEditedSince } from "../runner/restore-rows";
import { requireReview } from "../runner/review";
import { refuseAsForbidden } from "../runner/transactions";
import { laterEdits } from "./later-edits";

export interface Undo {
  revision: number;
  /** Takes back this one value (a column, then JSON keys) and leaves the rest of the revision. */
  only?: string[];
}

export interface UndoPlan {
  action: Action;
  revert: Revert;
  changes: Change[];
  needsReview: boolean;
}

export function mayUndo(done: { action: Action; room: Room }, standing: Standing): boolean {
  const { roles, suits } = audienceOf(done);
  return isEntitled({ roles, suits: (done.action.writes && done.action.revert.suits) || suits }, standing);
}

/** An undo needs the stricter gate and roles of the action it takes back and the action it amounts to. */
export async function planUndo(
  { tx, actor, role, company, catalog }: Context,
  { revision, only }: Undo,
): Promise<UndoPlan> {
  const [entry] = await tx
    .select()
    .from(auditEntries)
    .where(and(eq(auditEntries.companyId, actor.companyId), eq(auditEntries.revision, revision)));
  if (!entry) refuseAsNotFound();
  const done = catalog.actions.get(entry.amountsTo ?? entry.action);
  if (!done?.action.writes) refuseAsFinal();
  const { revert } = done.action;
  const both = [done, catalog.actions.get(revert.amountsTo ?? "") ?? done];
  if (!both.every((one) => mayUndo(one, { role, company }))) refuseAsForbidden();

  const made = await tx
    .select()
    .from(changes)
    .where(and(eq(changes.companyId, actor.companyId), eq(changes.revision, revision)))
    .orderBy(asc(changes.id));
  const chosen = !only
    ? made
    : revert.kind === "restore"
      ? made.flatMap((change) => narrow(change, only))
      : [];
  if (chosen.length === 0) refuseAsFinal();
  const needsReview = both.some(({ action }) => action.writes && action.confirmation === "review");
  return { action: done.action, revert, changes: chosen, needsReview };
}

/** Within a write: runs the original action's revert, as a new revision. Returns where its flow then stands. */
export async function takeBack(context: Context, undo: Undo): Promise<FlowState | undefined> {
  const { action, revert, changes, needsReview } = await planUndo(context, undo);
  if (needsReview) requireReview(context);
  const amountsTo = (!undo.only && revert.amountsTo) || action.id;
  Object.assign(context.entry ?? {}, { reverts: undo.revision, revertsPath: undo.only, amountsTo });
  try {
    // In a savepoint, so that what is in the way can still be looked up after a broken constraint.
    await context.tx.transaction((tx) => revert.run({ ...context, tx }, changes)).catch(explainConstraint);
  } catch (error) {
    if (!isRefusal(error) || error.problems[0]?.code !== "editedSince") throw error;
    throw new Refusal([...error.problems, ...(await laterEdits(context, changes))]);
  }
  if (!(await checkChanges(context))) {
    refuse("alreadyUndone", {
      de: "Das ist schon wieder wie zuvor.",
      en: "This is already back to what it was.",
    });
  }
  return context.catalog.actions.get(action.id)?.room.flow?.state(context);
}

function narrow(change: Change, path: string[]): Change[] {
  if (change.path.length === 0 || !startsWith(path, change.path)) return [];
  const below = path.slice(change.path.length);
  const [before, after] = [change.before, change.after].map((value) => valueAt(value, below) ?? null);
  return before === null && after === null ? [] : [{ ...change, path, before, after }];
}

/** SQLSTATE class 23: a later row refers to what would go, or has taken the place of what would return. */
function explainConstraint(error: { cause?: { code?: string } }): never {
  if (error.cause?.code?.startsWith("23")) refuseAsEditedSince();
  throw error;
}

function refuseAsFinal(): never {
  refuse("notRevertible", { de: "Das lässt sich nicht zurücknehmen.", en: "This cannot be undone." });
}
