import { type Context, type Describer, type StoredValues, type Text, touchedColumns } from "@prokura/core";
import { type Change, type Holder, type Holding, holders, holdings, changes as trail } from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";
import { incorporationFlow } from "../../incorporation/flow";
import { detailsForm } from "./details";
import { stakeForm } from "./holder-form";
import { type Party, partiesOf, titleOf } from "./parties";

/** The company's rows of a table, with those that have been removed as the trail last saw them. */
async function everEntered<Row>(
  { tx, actor }: Context,
  table: typeof holders | typeof holdings,
  name: string,
): Promise<Row[]> {
  const present = await tx.select().from(table).where(eq(table.companyId, actor.companyId));
  const removals = await tx
    .select()
    .from(trail)
    .where(
      and(
        eq(trail.companyId, actor.companyId),
        eq(trail.tableName, name),
        sql`${trail.path} = '{}' and ${trail.before} is not null`,
      ),
    );
  const rows = [...removals.map((change) => touchedColumns(change)[0]), ...present];
  return [...new Map(rows.map((row) => [row.id, row as Row])).values()];
}

async function everyParty(context: Context): Promise<Party[]> {
  const { answers } = await incorporationFlow.load(context);
  return partiesOf(answers, await everEntered<Holder>(context, holders, "holders"));
}

function touchedDetails(change: Change): [StoredValues, StoredValues] {
  const [, name] = change.path;
  if (name) return [{ [name]: change.before }, { [name]: change.after }];
  const [before, after] = touchedColumns(change);
  return [{ ...(before.details as StoredValues) }, { ...(after.details as StoredValues) }];
}

export const describeHolders: Describer = async (context) => {
  const parties = await everyParty(context);
  return (change) => ({
    record: titleOf(parties, change.rowId),
    lines: detailsForm.compare(...touchedDetails(change)),
  });
};

export const describeHoldings: Describer = async (context) => {
  const parties = await everyParty(context);
  const rows = await everEntered<Holding>(context, holdings, "holdings");
  return (change) => {
    const row = rows.find(({ id }) => id === change.rowId);
    const [entity, holder] = [titleOf(parties, row?.entity ?? ""), titleOf(parties, row?.holder ?? "")];
    const record: Text = { de: `Inhaber von ${entity.de}`, en: `Owners of ${entity.en}` };
    return {
      record,
      lines: stakeForm.compare(...touchedColumns(change)).map((line) => ({ ...line, label: holder })),
    };
  };
};
