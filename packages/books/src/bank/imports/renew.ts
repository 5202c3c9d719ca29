import type { Context } from "@prokura/core";
import type { Import, ImportSection } from "@prokura/db";
import { basisOf } from "./comparing/basis";
import { compareImport } from "./comparing/compare";
import { queueWork } from "./queue";
import { endOfSpan, within } from "./spans";
import { noteOn } from "./steps";

export async function isStale(context: Context, found: Import, sections: ImportSection[]): Promise<boolean> {
  return found.status === "waiting" && found.basis !== (await basisOf(context, sections));
}

export async function isSmall(context: Context, { id }: Pick<Import, "id">): Promise<boolean> {
  return !(await endOfSpan(context, within(id)));
}

/** Compares a locked preview anew: a small one at once, a large one in a job. */
export async function renewPreview(context: Context, { id, version }: Import): Promise<void> {
  await noteOn(context, id, { status: "comparing", version: version + 1 });
  if (await isSmall(context, { id })) await compareImport((work) => work(context), id);
  else await queueWork(context, id);
}

/** Work that has got no further for this long has lost its job. */
const stalledMs = 3 * 60_000;

export function isWorking({ status, moving }: Pick<Import, "status" | "moving">): boolean {
  return moving !== null || status === "reading" || status === "comparing";
}

export function isStalled(found: Import): boolean {
  return isWorking(found) && Date.now() - found.touchedAt.getTime() > stalledMs;
}
