import type { Context, JobType } from "@prokura/core";
import { z } from "zod";

const payload = z.object({
  companyId: z.uuid(),
  /** Beyond the new transactions: every unchecked one, or the unchecked ones with these party keys. */
  again: z.union([z.literal("all"), z.array(z.string())]).optional(),
  /** Narrows `again` to those that have no category. */
  onlyOpen: z.boolean().optional(),
  /** In place of all that: looks for the money of this invoice, which has just been issued. */
  invoiceId: z.uuid().optional(),
  /** The number of the last transaction that this run has dealt with. */
  after: z.int().optional(),
});

export type Run = z.infer<typeof payload>;

export const categorising: JobType<Run> = { name: "categorise-transactions", payload };

/**
 * Has the new transactions categorised once this write commits. With `again`, unchecked ones get another look:
 * those of some parties after a correction, and all after a new rule, bill or receipt, or the answer on § 19 UStG.
 */
export function queueCategorising(
  { tx, actor, jobs }: Context,
  { again, onlyOpen }: Pick<Run, "again" | "onlyOpen"> = {},
): Promise<void> {
  const distinct = Array.isArray(again) ? [...new Set(again)] : again;
  return jobs.enqueue(tx, categorising, { companyId: actor.companyId, again: distinct, onlyOpen });
}
