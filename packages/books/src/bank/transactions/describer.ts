import {
  type ChangeLine,
  type Context,
  type Describer,
  formatDay,
  rowIdsOf,
  type Text,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import { type Change, receipts, type Transaction, transactions } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { formatMoney } from "../../paper";
import { vatPeriodWords } from "../../taxes/filing/period-field";
import { partsWords, transactionLabels, transactionNumber, transactionStatusWords } from "./words";

type Columns = Partial<Transaction>;

/** Of a batch, so many are named and the rest are counted. */
const mostNamed = 20;

function shownColumns(
  columns: Columns,
  currency: string,
): Partial<Record<keyof typeof transactionLabels, Text>> {
  const {
    amount,
    euros,
    monthRate,
    bookedOn,
    party,
    memo,
    note,
    withoutReceipt,
    vatPeriod,
    parts = [],
    status,
  } = columns;
  const shown = (value?: string | null | 0): Text | undefined => (value ? verbatim(value) : undefined);
  return {
    amount: shown(amount && formatMoney(amount, currency)),
    euros: shown(euros && formatMoney(euros)),
    monthRate: shown(monthRate && String(monthRate).replace(".", ",")),
    bookedOn: shown(bookedOn && formatDay(bookedOn)),
    party: shown(party),
    memo: shown(memo),
    note: shown(note),
    withoutReceipt: shown(withoutReceipt),
    vatPeriod: vatPeriod ? vatPeriodWords(vatPeriod) : undefined,
    category: partsWords(parts, currency),
    status: status && transactionStatusWords[status],
  };
}

/** What differs, for a card or the history. */
export function compareTransactions(before: Columns, after: Columns, currency: string): ChangeLine[] {
  const [was, is] = [shownColumns(before, currency), shownColumns(after, currency)];
  return (Object.keys(was) as (keyof typeof was)[])
    .map((key) => ({ label: transactionLabels[key], before: was[key], after: is[key] }))
    .filter((line) => line.before?.en !== line.after?.en);
}

async function loadNamed({ tx }: Context, ids: string[]): Promise<Map<unknown, Columns>> {
  const { id, number, party, currency } = transactions;
  const rows = await tx.select({ id, number, party, currency }).from(transactions).where(inArray(id, ids));
  return new Map(rows.map((row) => [row.id, row]));
}

function titleOf({ number, party }: Columns = {}): Text {
  const name = [number && transactionNumber({ number }), party].filter(Boolean).join(" · ");
  return { de: `Umsatz ${name}`.trim(), en: `Transaction ${name}`.trim() };
}

export const describeTransactions: Describer = async (context, changes) => {
  const places = new Map<number, Map<string, number>>();
  for (const { revision, rowId } of changes) {
    const seen = places.get(revision) ?? new Map<string, number>();
    places.set(revision, seen.set(rowId, seen.get(rowId) ?? seen.size));
  }
  const placeOf = ({ revision, rowId }: Change): number => places.get(revision)?.get(rowId) ?? 0;
  const named = await loadNamed(context, rowIdsOf(changes.filter((change) => placeOf(change) < mostNamed)));
  const further = { de: "Weitere Umsätze", en: "Further transactions" };

  return (change) => {
    if (placeOf(change) >= mostNamed) {
      const isFirst =
        placeOf(change) === mostNamed &&
        change === changes.find((one) => one.revision === change.revision && one.rowId === change.rowId);
      const count = verbatim(String((places.get(change.revision)?.size ?? 0) - mostNamed));
      return { record: further, lines: isFirst ? [{ label: further, after: count }] : [] };
    }
    const [before, after] = touchedColumns(change) as [Columns, Columns];
    const row = { ...before, ...after, ...named.get(change.rowId) };
    const lines = change.path.length > 1 ? [] : compareTransactions(before, after, row.currency ?? "EUR");
    return { record: titleOf(row), lines };
  };
};

const rowOf = (change: Change): Record<string, unknown> => Object.assign({}, ...touchedColumns(change));

function idsUnder(changes: Change[], key: string): string[] {
  return [...new Set(changes.map((change) => rowOf(change)[key]).filter((id) => typeof id === "string"))];
}

/** A row that is only ever added or removed, as one line under its transaction. */
function describeAttached(
  label: Text,
  load: (
    context: Context,
    changes: Change[],
  ) => Promise<(row: Record<string, unknown>, currency?: string) => string>,
): Describer {
  return async (context, changes) => {
    const named = await loadNamed(context, idsUnder(changes, "transactionId"));
    const inWords = await load(context, changes);
    return (change) => {
      const transaction = named.get(rowOf(change).transactionId);
      if (change.path.length > 0) return { record: titleOf(transaction), lines: [] };
      const side = change.after === null ? "before" : "after";
      return {
        record: titleOf(transaction),
        lines: [{ label, [side]: verbatim(inWords(rowOf(change), transaction?.currency)) }],
      };
    };
  };
}

export const describeMatches = describeAttached(
  { de: "Einer Rechnung zugeordnet", en: "Matched to an invoice or bill" },
  async () => (row, currency) => formatMoney(Number(row.amount), currency),
);

export const describeReceiptLinks = describeAttached(
  { de: "Beleg", en: "Receipt" },
  async ({ tx }, changes) => {
    const { id, number } = receipts;
    const rows = await tx
      .select({ id, number })
      .from(receipts)
      .where(inArray(id, idsUnder(changes, "receiptId")));
    const numbers = new Map<unknown, string>(rows.map((row) => [row.id, `B-${row.number}`]));
    return ({ receiptId }) => numbers.get(receiptId) ?? "–";
  },
);
