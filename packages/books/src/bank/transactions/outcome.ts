import type { Cents, ChangeLine, Context, Report, Text } from "@prokura/core";
import { verbatim } from "@prokura/core";
import type { Transaction } from "@prokura/db";
import { eurosOf } from "../../ledger/transaction-rules";
import { formatMoney } from "../../paper";
import { lockNotesOn } from "../../periods/notes";
import { queueCategorising } from "../categorising/queue";
import { listed } from "../list/listed";
import { type ShownTransaction, shownTransaction, tableOf } from "../list/shown";
import { idsOf } from "../matching/load-linked";
import { giftWarnings } from "./gifts";
import { transactionLabels, transactionLine, transactionNumber } from "./words";

/** Where some transactions stand after a write. */
export interface Outcome {
  count: number;
  /** The first few. */
  transactions: ShownTransaction[];
  url: string;
  notes?: Text[];
}

const mostShown = 10;

function unvalued(transaction: Transaction): Text {
  const number = transactionNumber(transaction);
  return {
    de: `${number} wird erst gebucht, wenn sein Wert in Euro eingetragen ist.`,
    en: `${number} is only posted once its value in euros is entered.`,
  };
}

export async function outcomeOf(
  context: Context,
  some: readonly { id: string }[],
  said: readonly Text[] = [],
): Promise<Outcome> {
  const rows = await listed(context, idsOf(some).slice(0, mostShown));
  const shown = rows.map((row) => ({ ...shownTransaction(context, row), memo: undefined }));
  const moved = (await lockNotesOn(context, "transactionId", idsOf(rows))).find(({ isMoved }) => isMoved);
  const notes = [
    ...said,
    ...(moved ? [moved.words] : []),
    ...rows.filter((row) => eurosOf(row) === null).map(unvalued),
    ...rows.flatMap((row) => giftWarnings(transactionNumber(row), row.parts)),
  ];
  const url = (some.length === 1 && shown[0]?.url) || context.url("/bank");
  return { count: some.length, transactions: shown, url, ...(notes.length > 0 && { notes }) };
}

export function reportOn(title: Text, { count, transactions, url, notes = [] }: Outcome): Report {
  const more = count - transactions.length;
  const further = { de: `Und ${more} weitere.`, en: `And ${more} more.` };
  return { title, url, table: tableOf(transactions), remarks: more > 0 ? [further, ...notes] : notes };
}

/** The first row of a card. */
export function aboutRow(transaction: Transaction): ChangeLine {
  return { label: transactionLabels.transaction, after: verbatim(transactionLine(transaction)) };
}

export const moneyOf = (amount: Cents, currency: string): Text => verbatim(formatMoney(amount, currency));

/** What a person has checked is what the categoriser learns from, so the same parties' others get another look. */
export async function teach(context: Context, some: readonly Transaction[]): Promise<void> {
  const again = some.flatMap(({ status, parts, partyKey }) =>
    status === "checked" && parts.length > 0 && partyKey ? partyKey : [],
  );
  if (again.length > 0) await queueCategorising(context, { again });
}
