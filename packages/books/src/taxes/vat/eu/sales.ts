import { type Cents, type Context, type Day, dayOf } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { beginningOfBooks, sumsOver } from "../../../ledger/sums";
import { monthOf, type Period } from "../../../periods/period";
import { readPeriod } from "../../../periods/read-period";
import { loadVatCalendar } from "../../settings/calendar";
import { type Circumstances, wasSmallBusiness } from "../exemption";
import { wholeEuros } from "../figures";
import { type ConsumerSales, consumerSales } from "./consumers";
import { type EuSalesPeriod, euSalesPeriodOn, euSalesPeriods, euTotals } from "./periods";

/** One line of the form. */
export interface EuSalesRow {
  vatId: string;
  kind: "goods" | "services";
  clientId: string;
  client: string;
  /** As the ledger has it, and cut to whole euros. */
  exact: Cents;
  amount: Cents;
}

export interface EuSales extends Omit<EuSalesPeriod, "dueOn"> {
  /** Absent where none is due, or where the period spans several. */
  dueOn?: Day;
  spansSeveral: boolean;
  /** § 18a(4) UStG: a Kleinunternehmer hands in none. */
  isSmallBusiness: boolean;
  rows: EuSalesRow[];
  consumers?: ConsumerSales;
  /** All that are due, oldest first. */
  periods: EuSalesPeriod[];
}

const allTime = { from: beginningOfBooks, to: "2999-12-31" };

async function loadCircumstances(context: Context, today: Day): Promise<Circumstances> {
  return {
    calendar: await loadVatCalendar(context),
    agreed: await sumsOver(context, "soll", allTime),
    today,
  };
}

function dueAmong(facts: Circumstances): EuSalesPeriod[] {
  return euSalesPeriods(facts.agreed).filter(
    ({ period }) => period.to >= facts.calendar.startsOn && !wasSmallBusiness(facts, period),
  );
}

/** Every Zusammenfassende Meldung that the books call for. Whether it was handed in is not known. */
export async function euSalesDue(context: Context, today: Day): Promise<EuSalesPeriod[]> {
  return dueAmong(await loadCircumstances(context, today));
}

/** Of the report that holds what was typed, or of all that it spans. Where nothing was, of the one that is due next. */
export async function euSalesOf(
  context: Context,
  typed?: string,
  today: Day = dayOf(new Date()),
): Promise<EuSales> {
  const facts = await loadCircumstances(context, today);
  const periods = dueAmong(facts);
  const named = typed
    ? readPeriod(typed, today)
    : (periods.find(({ dueOn }) => dueOn >= today)?.period ?? monthOf(today));
  const [first, last] = [euSalesPeriodOn(facts.agreed, named.from), euSalesPeriodOn(facts.agreed, named.to)];
  const period = { from: first.period.from, to: last.period.to };
  const spansSeveral = first.period.to < period.to;
  const isSmallBusiness = wasSmallBusiness(facts, period);
  const isBeforeStart = period.to < facts.calendar.startsOn;
  const rows = await rowsIn(context, period);
  return {
    period,
    ...euTotals(facts.agreed, period),
    dueOn: spansSeveral || isSmallBusiness || isBeforeStart || rows.length === 0 ? undefined : first.dueOn,
    spansSeveral,
    isSmallBusiness,
    rows,
    consumers: await consumerSales(context, period.to),
    periods,
  };
}

/** By the VAT ID on the invoice, whatever has become of the client's since. These count alike under Soll and Ist. */
async function rowsIn({ tx, actor }: Context, { from, to }: Period): Promise<EuSalesRow[]> {
  const rows = await rowsOf<Omit<EuSalesRow, "amount">>(
    tx,
    sql`select "vatId", kind_of as kind, clients.id as "clientId", clients.name as client, exact::float8
        from (select partner_vat_id as "vatId", case tax_case when 'euGoods' then 'goods' else 'services' end as kind_of,
                min(client_id::text)::uuid as client_id, -sum(amount) as exact
              from postings join ledger_entries on ledger_entries.id = entry_id
              where postings.company_id = ${actor.companyId} and soll_on between ${from} and ${to}
                and tax_case in ('euGoods', 'euService') and part = 'net'
              group by 1, 2 having sum(amount) <> 0) sold
          join clients on clients.id = client_id
        order by 1, 2`,
  );
  return rows.map((row) => ({ ...row, amount: wholeEuros(row.exact) }));
}
