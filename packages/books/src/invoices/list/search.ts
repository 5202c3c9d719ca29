import { type Cents, type Context, type Day, isRefusal, parseAmount } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { searchClients } from "../../clients/search/search-clients";
import type { InvoiceFilter } from "./filter";
import { type IssuedSeries, namesSeries, type Range, sequencesIn } from "./number-parts";

/** With the first and the last month in which it has invoices. */
type DatedSeries = IssuedSeries & { from: Day; to: Day };

/** What a search finds. Whole series and clients have kept sums; single invoices are looked up. */
export interface Hits {
  series: DatedSeries[];
  clientIds: string[];
  /** A condition on `invoices` that indexes answer. */
  singles?: SQL;
  /** More clients fit than were taken. */
  hasMoreClients: boolean;
}

export const mostClients = 10;

export async function searchInvoices(context: Context, typed: string, filter: InvoiceFilter): Promise<Hits> {
  const isMoney = /,|€|^[-−]|\.\d\d$/.test(typed) && amountIn(typed) !== undefined;
  const issued = isMoney ? [] : await issuedSeries(context);
  const series = issued.filter((one) => namesSeries(typed, one));
  const numbers = issued.flatMap((one) => inRanges(one, sequencesIn(typed, one)));
  const amount = amountIn(typed);
  const singles = amount === undefined ? numbers : [...numbers, sql`gross in (${amount}, ${-amount})`];

  // Digits also begin client numbers, and a near spelling is a last resort.
  const isNumber = series.length + singles.length > 0;
  const found =
    isNumber && /\d/.test(typed)
      ? undefined
      : await searchClients(context, typed, { among: "all", limit: mostClients + 1 });
  const ids = found && !(isNumber && found.isApproximate) ? found.clients.map(({ id }) => id) : [];
  return {
    series,
    singles: singles.length > 0 ? sql`(${sql.join(singles, sql` or `)})` : undefined,
    clientIds: filter.client ? ids.filter((id) => id === filter.client?.id) : ids.slice(0, mostClients),
    hasMoreClients: !filter.client && ids.length > mostClients,
  };
}

function amountIn(typed: string): Cents | undefined {
  try {
    return /^0\d/.test(typed) ? undefined : parseAmount(typed.replace(/^[-−] ?/, ""));
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function inRanges({ name }: IssuedSeries, ranges: Range[]): SQL[] {
  if (ranges.length === 0) return [];
  const sequences = sql`select generate_series((range ->> 0)::int, (range ->> 1)::int)
    from json_array_elements(${JSON.stringify(ranges)}::text::json) range`;
  return [sql`(series = ${name} and sequence = any(array(${sequences})))`];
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
