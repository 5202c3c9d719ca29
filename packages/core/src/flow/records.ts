import { type FlowRecord, flowRecords } from "@prokura/db";
import { and, eq, ne, sql } from "drizzle-orm";
import type { Context } from "../action";
import { refuse } from "../refusal";

export async function findRecord({ tx, actor }: Context, flow: string): Promise<FlowRecord | undefined> {
  const [record] = await tx
    .select()
    .from(flowRecords)
    .where(
      and(
        eq(flowRecords.companyId, actor.companyId),
        eq(flowRecords.flow, flow),
        ne(flowRecords.stage, "abandoned"),
      ),
    );
  return record;
}

export async function updateRecord({ tx }: Context, id: string, values: Partial<FlowRecord>): Promise<void> {
  await tx.update(flowRecords).set(values).where(eq(flowRecords.id, id));
}

/** The database refuses this to any write that has not said so, an undo included. */
export async function unfreezeRecord(context: Context, id: string): Promise<void> {
  await context.tx.execute(sql`select set_config('prokura.unfreezing', ${id}, true)`);
  await updateRecord(context, id, { stage: "draft" });
}

export function requireDraft(record: FlowRecord | undefined): FlowRecord {
  if (!record) refuseAsNotStarted();
  refuseIfSubmitted(record);
  return record;
}

export function refuseIfSubmitted(record: FlowRecord | undefined): void {
  if (record?.stage !== "submitted") return;
  refuse("frozen", {
    de: "Die Angaben sind abgeschlossen und lassen sich nicht mehr ändern.",
    en: "The answers are frozen and can no longer be changed.",
  });
}

export function refuseAsNotStarted(): never {
  refuse("notStarted", { de: "Damit wurde noch nicht begonnen.", en: "This has not been started yet." });
}
