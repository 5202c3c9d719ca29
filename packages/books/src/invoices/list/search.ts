import { type Cents, type Context, type Day, isRefusal, parseAmount } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { searchClients } from "../../clients/search/search-clients";
import { arrayOf } from "./conditions";
import type { InvoiceFilter } from "./filter";
import { type IssuedSeries, namesSeries, type Range, sequencesIn } from "./number-parts";

/** With the first and the last month in which it has invoices. */
type DatedSeries = IssuedSeries & { from: Day; to: Day };

/** What a search finds. Whole series and clients have kept sums; single invoices are looked up. */
export interface Hits {
  series: DatedSeries[];
  clientIds: string[];
  /** A table of those with the number or the amount. */
  singles?: SQL;
  /** More clients fit than were taken. */
  hasMoreClients: boolean;
}

type Numbers = [series: string, ...Range];

export const mostClients = 10;

export async function searchInvoices(context: Context, typed: string, filter: InvoiceFilter): Promise<Hits> {
  const amount = amountIn(typed);
  const isMoney = looksLikeMoney(typed) && amount !== undefined;
  const issued = isMoney ? [] : await issuedSeries(context);
  const series = issued.filter((one) => namesSeries(typed, one));
  const numbers = issued.flatMap((one) =>
    sequencesIn(typed, one).map((range): Numbers => [one.name, ...range]),
  );
  const singles = singleHits(context.actor.companyId, numbers, amount);

  // Digits also begin client numbers, and a near spelling is a last resort.
  const isNumber = series.length > 0 || singles !== undefined;
  const found =
    isNumber && /\d/.test(typed)
      ? undefined
      : await searchClients(context, typed, { among: "all", limit: mostClients + 1 });
  const ids = found && !(isNumber && found.isApproximate) ? found.clients.map(({ id }) => id) : [];
  return {
    series,
    singles,
    clientIds: filter.client ? ids.filter((id) => id === filter.client?.id) : ids.slice(0, mostClients),
    hasMoreClients: !filter.client && ids.length > mostClients,
  };
}

export function ofSeries({ series }: Hits): SQL {
  const names = series.map(({ name }) => name);
  return sql`series = any(${arrayOf(names, "text")})`;
}

export const looksLikeMoney = (typed: string): boolean => /,|€|^[-−]|\.\d\d$/.test(typed);

export function amountIn(typed: string): Cents | undefined {
  try {
    return /^0\d/.test(typed) ? undefined : parseAmount(typed.replace(/^[-−] ?/, ""));
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** The offset keeps other conditions out, or the planner might read a whole index in order to find a few rows. */
function singleHits(companyId: string, numbers: Numbers[], amount: Cents | undefined): SQL | undefined {
  const having = (where: SQL): SQL => sql`(
    select id, client_id, status, series, number, issued_on, due_on, created_at, gross_euros, open_euros
    from invoices where company_id = ${companyId} and ${where} offset 0)`;
  const hasAmount = amount === undefined ? sql`false` : sql`gross in (${amount}, ${-amount})`;
  const column = (index: 0 | 1 | 2): SQL =>
    sql`(select ${arrayOf(
      numbers.map((one) => String(one[index])),
      index === 0 ? "text" : "int",
    )})`;
  const selects = [
    amount !== undefined && having(hasAmount),
    numbers.length > 0 &&
      sql`(select hit.* from unnest(${column(0)}, ${column(1)}, ${column(2)}) wanted (name, first, last),
           lateral ${having(sql`series = name and sequence between first and last and not ${hasAmount}`)} hit)`,
  ].filter((select) => select !== false);
  return selects.length > 0 ? sql`(${sql.join(selects, sql` union all `)}) singles` : undefined;
}

function issuedSeries({ tx, actor: { companyId } }: Context): Promise<DatedSeries[]> {
  const ofSeries = sql`invoices where company_id = ${companyId} and series = used.name and sequence is not null`;
  return rowsOf(
    tx,
    sql`select used.*, first, width, (select max(sequence) from ${ofSeries}) as last
        from (
          select series as name, min(starts_on)::text as from, max(starts_on)::text as to from invoice_sums
          where company_id = ${companyId} and scope_id = ${companyId} and span = 'month' and series <> ''
          group by series
        ) used, lateral (
          select sequence as first, length(number) - length(series) + 1 as width from ${ofSeries}
          order by sequence limit 1
        ) earliest`,
  );
}
