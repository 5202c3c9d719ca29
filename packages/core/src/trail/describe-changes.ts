import type { Change } from "@prokura/db";
import type { Context } from "../action";
import type { Catalog } from "../catalog";
import type { Described, Describer } from "./describer";
import { describeFlowRecords } from "./flow-words";
import { describeDocuments, describeFilings, describeSubmissions } from "./paper-words";

export function describersOf({ rooms }: Catalog): Record<string, Describer> {
  const own = {
    flow_records: describeFlowRecords,
    documents: describeDocuments,
    submissions: describeSubmissions,
    filings: describeFilings,
  };
  return Object.assign(own, ...rooms.map((room) => room.tables));
}

export type DescribedChange = Described & Pick<Change, "revision" | "rowId" | "tableName">;

/** In the order given, without those that mean nothing to a person. One or two queries a table. */
export async function describeChanges(context: Context, changes: Change[]): Promise<DescribedChange[]> {
  const describers = new Map<string, (change: Change) => Described>();
  for (const [table, load] of Object.entries(describersOf(context.catalog))) {
    const ofTable = changes.filter((change) => change.tableName === table);
    if (ofTable.length > 0) describers.set(table, await load(context, ofTable));
  }
  return changes.flatMap((change) => {
    const { revision, rowId, tableName } = change;
    const described = describers.get(tableName)?.(change);
    return described?.lines.length ? [{ ...described, revision, rowId, tableName }] : [];
  });
}
