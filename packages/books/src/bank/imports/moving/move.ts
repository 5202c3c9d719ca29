import { type Context, refuse } from "@prokura/core";
import { type Import, imports } from "@prokura/db";
import { and, eq, isNotNull } from "drizzle-orm";
import { queueCategorising } from "../../categorising/queue";
import { pageOf } from "../page";
import { queueWork } from "../queue";
import { endOfSpan, isTaken, within } from "../spans";
import { noteOn } from "../steps";
import { addRows, type Move, removeRows, restoreRemoved } from "./rows";

export type Moving = NonNullable<Import["moving"]>;

const moves: Record<Moving["way"], Move> = { add: addRows, remove: removeRows, restore: restoreRemoved };

/** One import moves at a time, so that none is compared with half of another. */
export async function requireNoneMoving(context: Context): Promise<void> {
  const isMoving = and(eq(imports.companyId, context.actor.companyId), isNotNull(imports.moving));
  const [busy] = await context.tx.select().from(imports).where(isMoving);
  if (!busy) return;
  const message = {
    de: `Prokura arbeitet noch an „${busy.name}“. Versuchen Sie es wieder, sobald das fertig ist.`,
    en: `Prokura is still working on “${busy.name}”. Try again once that has finished.`,
  };
  refuse("importUnderWay", message, { page: pageOf(context, busy) });
}

/** Within a write: moves the first span, and leaves any others to a job. Returns whether that was all. */
export async function beginMoving(
  context: Context,
  id: string,
  way: Moving["way"],
  count: number,
): Promise<boolean> {
  // On its own, since the trail takes down all that changes along with the status.
  await context.tx
    .update(imports)
    .set({ status: way === "remove" ? "removed" : "imported" })
    .where(eq(imports.id, id));
  await noteOn(context, id, { revision: context.revision, count });
  const isDone = await moveSpan(context, id, { way, done: 0 });
  if (!isDone) await queueWork(context, id);
  return isDone;
}

/** A span and the note of where it ended commit together, so a restart neither repeats nor skips a row. */
export async function moveSpan(context: Context, id: string, { way, done, after }: Moving): Promise<boolean> {
  const end = await endOfSpan(context, and(within(id, after), isTaken));
  const moved = await moves[way](context, and(within(id, after, end), isTaken));
  await noteOn(context, id, { moving: end ? { way, done: done + moved, after: end } : null });
  if (!end && way !== "remove") await queueCategorising(context);
  return !end;
}
