import { type Cents, type Context, sum } from "@prokura/core";
import { type Invoice, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { arrayOf, within } from "./conditions";
import type { InvoiceFilter, ListView } from "./filter";
import { type Hits, ofSeries } from "./search";
import { stretchesOf } from "./spans";

/** In euros, at each invoice's own rate. */
export interface Total {
  count: number;
  /** With VAT, less credits and cancellations. Drafts add to their own total only. */
  gross: Cents;
  /** What clients still owe; negative where they are to be refunded. */
  open: Cents;
}

export type ListTotals = Record<ListView, Total>;

export type Part = Total & { status: Invoice["status"] | "notYetDue" };

/** By status, of everything that the rest of the filter lets through. */
export async function keptParts(
  { tx, actor: { companyId } }: Context,
  filter: InvoiceFilter,
  hits?: Hits,
): Promise<Part[]> {
  const selects = scopesOf(filter.client?.id ?? companyId, hits).flatMap((scope) =>
    keptSums(sql`company_id = ${companyId} and ${scope}`, filter),
  );
  if (selects.length === 0) return [];
  return rowsOf(
    tx,
    sql`select status, sum(count)::int as count, sum(gross)::bigint as gross, sum(open)::bigint as open
        from (${sql.join(selects, sql` union all `)}) parts group by status`,
  );
}

/** They do not overlap, so that nothing is counted twice. */
function scopesOf(scopeId: string, hits?: Hits): SQL[] {
  if (!hits) return [sql`scope_id = ${scopeId}`];
  return [
    ...(hits.series.length > 0 ? [sql`scope_id = ${scopeId} and ${ofSeries(hits)}`] : []),
    ...(hits.clientIds.length > 0
      ? [sql`scope_id = any(${arrayOf(hits.clientIds, "uuid")}) and not ${ofSeries(hits)}`]
      : []),
  ];
}

/** What is overdue is what is open less what is not yet due, because the latter spans a few weeks only. */
function keptSums(scope: SQL, filter: InvoiceFilter): SQL[] {
  return [
    ...stretchesOf(filter).map(
      ({ span, from, until }) => sql`select status, count, gross, open from invoice_sums
        where ${scope} and span = '${sql.raw(span)}' and starts_on >= ${from} and starts_on < ${until}`,
    ),
    sql`select 'notYetDue', count, gross, open from invoice_sums where ${scope}
        and span = 'day' and status = 'open' and due_on >= ${filter.today} and ${within(sql`starts_on`, filter)}`,
  ];
}

export function totalsOf(parts: Part[]): ListTotals {
  const total = (wanted: (status: Part["status"]) => boolean): Total => {
    const added = (key: keyof Total): number =>
      sum(parts.filter(({ status }) => wanted(status)).map((part) => part[key]));
    return { count: added("count"), gross: added("gross"), open: added("open") };
  };
  const of = (status: Part["status"]): Total => total((one) => one === status);
  const [draft, open, notYetDue] = [of("draft"), of("open"), of("notYetDue")];
  const issued = total((status) => status !== "draft" && status !== "notYetDue");
  return {
    all: { ...issued, count: issued.count + draft.count },
    draft,
    open,
    overdue: {
      count: open.count - notYetDue.count,
      gross: open.gross - notYetDue.gross,
      open: open.open - notYetDue.open,
    },
    paid: of("paid"),
    cancelled: of("cancelled"),
    writtenOff: of("writtenOff"),
  };
}
