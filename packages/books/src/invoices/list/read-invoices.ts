import type { Context, Day, Text } from "@prokura/core";
import { sendingsOf } from "../../sending/sendings";
import type { InvoiceFilter } from "./filter";
import { type Mark, mailOf, standingOf } from "./marks";
import { writePosition } from "./position";
import { draftWalk, type InvoiceRow, isByDueDay, issuedWalk, readRows } from "./rows";
import { mostClients, searchInvoices } from "./search";
import { readSingles } from "./singles";
import { keptParts, type ListTotals, totalsOf } from "./totals";

export interface ListedInvoice extends InvoiceRow {
  /** Absent unless it is overdue. */
  daysOverdue?: number;
  standing: Mark;
  mail?: Mark;
}

export interface InvoiceList {
  invoices: ListedInvoice[];
  totals: ListTotals;
  /** The `after` of the following page. */
  next?: string;
  /** Where the search left something out. */
  notice?: Text;
}

const moreClients: Text = {
  de: `Zur Suche passen mehr als ${mostClients} Kunden. Liste und Summen gelten für die ${mostClients} besten Treffer; suchen Sie genauer.`,
  en: `More than ${mostClients} clients fit the search. The list and its totals cover the best ${mostClients}; narrow it down.`,
};

/** One page, drafts first, with the totals of all pages. It takes no longer as invoices grow in number. */
export async function readInvoices(
  context: Context,
  filter: InvoiceFilter,
  size: number,
): Promise<InvoiceList> {
  const { status, search, after, client, today } = filter;
  const hits = search ? await searchInvoices(context, search, filter) : undefined;
  const singles = await readSingles(context, filter, hits, size + 1);
  const totals = totalsOf([...(await keptParts(context, filter, hits)), ...singles.parts]);
  const reach = { clientId: client?.id, hits, singleIds: singles.ids, limit: size + 1 };
  const drafts = status === "all" || status === "draft" ? totals.draft.count : 0;

  const rows: InvoiceRow[] = [];
  const walks = [
    drafts > 0 && !(after && "day" in after) && draftWalk(filter),
    totals[status].count > drafts && issuedWalk(filter),
  ];
  for (const walk of walks) {
    if (walk && rows.length <= size) rows.push(...(await readRows(context, walk, reach)));
  }
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    invoices: await marked(context, rows.slice(0, size), today),
    totals,
    next: last && positionOf(last, filter),
    notice: hits?.hasMoreClients ? moreClients : undefined,
  };
}

async function marked(context: Context, rows: InvoiceRow[], today: Day): Promise<ListedInvoice[]> {
  const sendings = await sendingsOf(
    context,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => {
    const days = daysOverdue(row, today);
    const mail = mailOf(row, sendings.get(row.id) ?? []);
    return { ...row, daysOverdue: days, standing: standingOf(row, days), mail };
  });
}

function positionOf({ id, begun, number, issuedOn, dueOn }: InvoiceRow, filter: InvoiceFilter): string {
  const day = isByDueDay(filter) ? dueOn : issuedOn;
  return writePosition(day && number ? { day, number } : { begun, id });
}

export function daysOverdue(
  { status, dueOn }: Pick<InvoiceRow, "status" | "dueOn">,
  today: Day,
): number | undefined {
  if (status !== "open" || !dueOn || dueOn >= today) return undefined;
  return (Date.parse(today) - Date.parse(dueOn)) / (24 * 3600 * 1000);
}
