import {
  type ChangeLine,
  type Describer,
  formatDay,
  rowIdsOf,
  type Text,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import { clients, type Invoice, invoices } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { formatMoney } from "../paper";
import { describeTerms } from "../terms/shown";
import { invoiceLabels, invoiceTitle, kindWords, statusWords } from "./words";

type Columns = Partial<Invoice>;

export const describeInvoices: Describer = async ({ tx }, changes) => {
  const { id, kind, number, clientId, currency } = invoices;
  const touched = changes.flatMap(touchedColumns) as Columns[];
  const ids = [...rowIdsOf(changes), ...touched.flatMap((columns) => columns.depositIds ?? [])];
  const stored = await tx
    .select({ id, kind, number, clientId, currency })
    .from(invoices)
    .where(inArray(id, ids));
  // A deleted draft is known only from the change that made or removed it.
  const rows = new Map([...touched, ...stored].map((row): [string | undefined, Columns] => [row.id, row]));
  const clientIds = new Set([...touched, ...stored].flatMap((row) => row.clientId ?? []));
  const named = await tx
    .select({ id: clients.id, name: clients.name })
    .from(clients)
    .where(inArray(clients.id, [...clientIds]));
  const names = new Map(named.map(({ id, name }): [string | undefined, string] => [id, name]));

  function inWords(columns: Columns, currency?: string): Partial<Record<keyof typeof invoiceLabels, Text>> {
    const text = (value?: string | null): Text | undefined => (value ? verbatim(value) : undefined);
    const money = (amount?: number): Text | undefined =>
      text(amount ? formatMoney(amount, currency) : undefined);
    return {
      client: text(names.get(columns.clientId)),
      // A whole row's kind is in its title.
      kind: columns.kind && !columns.id ? kindWords[columns.kind] : undefined,
      status: columns.status && statusWords[columns.status],
      number: text(columns.number),
      issuedOn: text(columns.issuedOn && formatDay(columns.issuedOn)),
      dueOn: text(columns.dueOn && formatDay(columns.dueOn)),
      deposits: text(columns.depositIds?.map((one) => rows.get(one)?.number).join(", ")),
      open: money(columns.open),
    };
  }

  return (change) => {
    const { kind = "invoice", number = null, clientId, currency } = rows.get(change.rowId) ?? {};
    const [before, after] = touchedColumns(change).map((columns) => inWords(columns, currency));
    const lines = (Object.keys(invoiceLabels) as (keyof typeof invoiceLabels)[])
      .map((key): ChangeLine => ({ label: invoiceLabels[key], before: before?.[key], after: after?.[key] }))
      .filter((line) => line.before || line.after);
    return {
      record: invoiceTitle({ kind, number }, names.get(clientId)),
      lines: [...describeTerms(change, currency), ...lines],
    };
  };
};
