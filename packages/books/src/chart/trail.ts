import {
  type ChangeLine,
  type Context,
  type Describer,
  type Revert,
  refuse,
  restoreRows,
  type Text,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import {
  bills,
  type Category,
  type Change,
  type Chart,
  charts,
  ledgerSums,
  rules,
  transactions,
} from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";
import { ruleTitle } from "../bank/categorising/rules/words";
import { transactionNumber } from "../bank/transactions/words";
import { billNumber } from "../bills/find";
import { categories } from "../categories";
import { accountNumberText } from "./standard";
import { chartLabels, numberLabel } from "./words";

type Row = Record<Chart, number> & { name: string; category: Category };

const rowIn = (change: Change): Row => Object.assign({}, ...touchedColumns(change)) as Row;

/** On a card or in the history, as it comes or goes. */
export function accountLines(row: Row, side: "before" | "after"): ChangeLine[] {
  return [
    { label: chartLabels.name, [side]: verbatim(row.name) },
    { label: chartLabels.countsAs, [side]: categories[row.category].title },
    ...charts.map((chart) => ({
      label: numberLabel(chart),
      [side]: verbatim(accountNumberText(row[chart])),
    })),
  ];
}

/** An own account is only ever added or removed. */
export const describeOwnAccounts: Describer = async () => (change) => {
  const row = rowIn(change);
  return {
    record: { de: `Konto ${row.name}`, en: `Account ${row.name}` },
    lines: accountLines(row, change.after === null ? "before" : "after"),
  };
};

/** One record that names the account without having posted to it. */
async function recordNaming({ tx, actor: { companyId } }: Context, id: string): Promise<Text | undefined> {
  const numberIn = async (
    table: typeof rules | typeof bills | typeof transactions,
  ): Promise<{ number: number }[]> => {
    const names =
      table === rules
        ? sql`own ->> 'id' = ${id}`
        : sql`parts @> ${JSON.stringify([{ own: { id } }])}::text::jsonb`;
    return tx
      .select({ number: table.number })
      .from(table)
      .where(and(eq(table.companyId, companyId), names))
      .limit(1);
  };
  const [[rule], [bill], [transaction]] = [
    await numberIn(rules),
    await numberIn(bills),
    await numberIn(transactions),
  ];
  if (rule) return ruleTitle(rule);
  return bill ? verbatim(billNumber(bill)) : transaction && verbatim(transactionNumber(transaction));
}

async function requireUnused(context: Context, change: Change): Promise<void> {
  const { name } = rowIn(change);
  const isOnIt = and(
    eq(ledgerSums.companyId, context.actor.companyId),
    eq(ledgerSums.ownAccountId, change.rowId),
  );
  if ((await context.tx.$count(ledgerSums, isOnIt)) > 0) {
    refuse("accountInUse", {
      de: `Auf „${name}“ wurde schon gebucht, deshalb bleibt das Konto: Auch eine stornierte Buchung muss lesbar bleiben (§ 146 Abs. 4 AO).`,
      en: `“${name}” has been posted to, so the account stays: even a reversed entry has to remain readable (§ 146(4) AO).`,
    });
  }
  const record = await recordNaming(context, change.rowId);
  if (!record) return;
  refuse("accountInUse", {
    de: `${record.de} nennt das Konto „${name}“. Ändern oder löschen Sie das zuerst.`,
    en: `${record.en} names the account “${name}”. Change or delete that first.`,
  });
}

export const restoreOwnAccounts: Revert = {
  kind: "restore",
  async run(context, changes) {
    for (const change of changes) if (change.before === null) await requireUnused(context, change);
    await restoreRows.run(context, changes);
  },
};
