import { changes, documents, flowRecords } from "@prokura/db";
import { and, eq, gte, inArray } from "drizzle-orm";
import type { Context } from "../action";

/**
 * The revisions from `since` on that wrote what a Submit now keeps frozen: the records of its flow,
 * abandoned ones included, and their draft documents.
 */
export async function frozenRevisions({ tx, actor, company }: Context, since: number): Promise<number[]> {
  if (company.submitted.length === 0) return [];
  const ofSubmittedFlow = and(
    eq(flowRecords.companyId, actor.companyId),
    inArray(flowRecords.flow, [...company.submitted]),
  );
  const records = tx.select({ id: flowRecords.id }).from(flowRecords).where(ofSubmittedFlow);
  const rows = tx
    .select({ id: documents.id })
    .from(documents)
    .innerJoin(flowRecords, eq(flowRecords.id, documents.recordId))
    .where(ofSubmittedFlow)
    .unionAll(records);
  const found = await tx
    .selectDistinct({ revision: changes.revision })
    .from(changes)
    .where(and(inArray(changes.rowId, rows), gte(changes.revision, since)));
  return found.map(({ revision }) => revision);
}
