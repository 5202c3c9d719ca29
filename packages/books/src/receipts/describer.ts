import {
  type ChangeLine,
  type Describer,
  listOf,
  rowIdsOf,
  type Text,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import { type Receipt, receipts } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { formValuesOf, receiptForm } from "./form";
import { fieldWords, receiptTitle } from "./words";

type Columns = Partial<Receipt>;

const labels = { file: { de: "Datei", en: "File" }, unsure: { de: "Zu prüfen", en: "To check" } };

const unsureIn = ({ unsure = [] }: Columns): Text | undefined =>
  unsure.length > 0 ? listOf(unsure.map((name) => fieldWords[name])) : undefined;
const fileIn = ({ fileName }: Columns): Text | undefined => (fileName ? verbatim(fileName) : undefined);

export function compareReceipts(before: Columns, after: Columns): ChangeLine[] {
  return [
    { label: labels.file, before: fileIn(before), after: fileIn(after) },
    ...receiptForm.compare(formValuesOf(before), formValuesOf(after)),
    { label: labels.unsure, before: unsureIn(before), after: unsureIn(after) },
  ].filter((line) => line.before?.en !== line.after?.en);
}

export const describeReceipts: Describer = async ({ tx }, changes) => {
  const { id, number, merchant } = receipts;
  const rows = await tx
    .select({ id, number, merchant })
    .from(receipts)
    .where(inArray(id, rowIdsOf(changes)));
  const named = new Map(rows.map((row) => [row.id, row]));
  return (change) => {
    const [before, after] = touchedColumns(change) as [Columns, Columns];
    return {
      record: receiptTitle({ ...before, ...after, ...named.get(change.rowId) }),
      lines: compareReceipts(before, after),
    };
  };
};
