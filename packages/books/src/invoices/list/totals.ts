import { type Cents, type Context, sum } from "@prokura/core";
import { type Invoice, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { allOf, arrayOf, begunWithin, within } from "./conditions";
import type { InvoiceFilter, ListView } from "./filter";
import type { Hits } from "./search";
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

type Part = Total & { status: Invoice["status"] | "notYetDue" };

/** For each status, of everything that the rest of the filter lets through. */
export async function totalInvoices(
  { tx, actor: { companyId } }: Context,
  filter: Omit<InvoiceFilter, "status">,
  hits?: Hits,
): Promise<ListTotals> {
  const selects = [
    ...scopesOf(filter.client?.id ?? companyId, hits).flatMap((scope) =>
      keptSums(sql`company_id = ${companyId} and ${scope}`, filter),
    ),
    ...(hits?.singles ? [singles(filter, hits)] : []),
  ];
  if (selects.length === 0) return totalsOf([]);
  return totalsOf(
    await rowsOf<Part>(
      tx,
      sql`select status, sum(count)::int as count, sum(gross)::bigint as gross, sum(open)::bigint as open
          from (${sql.join(selects, sql` union all `)}) parts (status, count, gross, open) group by status`,
    ),
  );
}

const ofSeries = ({ series }: Hits): SQL =>
  sql`series = any(${arrayOf(
    series.map(({ name }) => name),
    "text",
  )})`;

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
function keptSums(scope: SQL, filter: Omit<InvoiceFilter, "status">): SQL[] {
  return [
    ...stretchesOf(filter).map(
      ({ span, from, until }) => sql`select status, count, gross, open from invoice_sums
        where ${scope} and span = '${sql.raw(span)}' and starts_on >= ${from} and starts_on < ${until}`,
    ),
    sql`select 'notYetDue', count, gross, open from invoice_sums where ${scope}
        and span = 'day' and status = 'open' and due_on >= ${filter.today} and ${within(sql`starts_on`, filter)}`,
  ];
}

function singles(filter: Omit<InvoiceFilter, "status">, hits: Hits): SQL {
  return sql`select unnest(array[status] || case when status = 'open' and due_on >= ${filter.today}
      then '{notYetDue}'::text[] end), 1, gross_euros, open_euros
    from ${hits.singles}
    where ${allOf(
      sql`case when status = 'draft' then ${begunWithin(filter)} else ${within(sql`issued_on`, filter)} end`,
      filter.client && sql`client_id = ${filter.client.id}`,
      sql`(${ofSeries(hits)}) is not true and client_id <> all(${arrayOf(hits.clientIds, "uuid")})`,
    )}`;
}

function totalsOf(parts: Part[]): ListTotals {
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
