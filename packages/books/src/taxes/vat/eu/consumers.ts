import { yearOf } from "@prokura/accounts/law";
import { type Cents, type Context, type Day, formatEuros, type Text } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { arrayOf } from "../../../invoices/list/conditions";
import { formatMoney } from "../../../paper/money";
import { otherEuCountries } from "../../../paper/regions";
import { calendarYearOf, type Period } from "../../../periods/period";
import type { ReturnPoint } from "../points/point";
import { euSalesPath } from "../words";

/** § 3c(4), § 3a(5) UStG: net, for all other member states together, in this year or the last. */
const threshold: Cents = 10_000_00;
const mostListed = 50;

export interface ConsumerInvoice {
  id: string;
  number: string;
  client: string;
  country: string;
  day: Day;
  net: Cents;
}

export interface ConsumerSales {
  year: number;
  total: Cents;
  yearBefore: Cents;
  isOverThreshold: boolean;
  count: number;
  /** The latest of them. */
  invoices: ConsumerInvoice[];
}

type Found = Pick<ConsumerSales, "total" | "count" | "invoices">;

async function soldIn({ tx, actor }: Context, { from, to }: Period): Promise<Found> {
  const rows = await rowsOf<ConsumerInvoice & Omit<Found, "invoices">>(
    tx,
    sql`select id, number, paper #>> '{buyer,name}' as client, country, day::text, net::float8,
          (sum(net) over ())::float8 as total, (count(*) over ())::int as count
        from (select invoice_id, partner_country as country, min(soll_on) as day, -sum(amount) as net
              from postings join ledger_entries on ledger_entries.id = entry_id
              where postings.company_id = ${actor.companyId} and soll_on between ${from} and ${to}
                and tax_case in ('domestic', 'smallBusiness') and part = 'net'
                and partner_country = any(${arrayOf(otherEuCountries, "text")})
              group by 1, 2 having sum(amount) <> 0) sold
          join invoices on invoices.id = invoice_id
        where paper #>> '{buyer,kind}' = 'consumer'
        order by day desc, number desc limit ${mostListed}`,
  );
  const { total = 0, count = 0 } = rows[0] ?? {};
  return { total, count, invoices: rows.map(({ total: _, count: __, ...invoice }) => invoice) };
}

/** Invoices to consumers in other member states in the year of `day`. Which services are digital is not known, so all count. */
export async function consumerSales(context: Context, day: Day): Promise<ConsumerSales | undefined> {
  const year = yearOf(day);
  const sold = await soldIn(context, calendarYearOf(day));
  if (sold.count === 0) return undefined;
  const yearBefore = (await soldIn(context, calendarYearOf(`${year - 1}`))).total;
  return { ...sold, year, yearBefore, isOverThreshold: Math.max(sold.total, yearBefore) > threshold };
}

export function ossWords({ year, total, yearBefore, isOverThreshold }: ConsumerSales): Text {
  const [now, before, limit] = [formatMoney(total), formatMoney(yearBefore), formatEuros(threshold)];
  const sold = {
    de: `An Privatkunden in anderen EU-Staaten haben Sie ${year} netto ${now} berechnet, im Vorjahr ${before}.`,
    en: `You have billed consumers in other EU states ${now} net in ${year}, and ${before} the year before.`,
  };
  return isOverThreshold
    ? {
        de: `${sold.de} Soweit das Waren oder digitale Leistungen über ${limit} sind, gilt die Umsatzsteuer im Land des Kunden, gemeldet über den One-Stop-Shop (§ 3c, § 3a Abs. 5 UStG). Prokura behandelt sie wie deutsche Umsätze: Klären Sie das vor der Abgabe mit einem Steuerberater.`,
        en: `${sold.en} Where goods and digital services pass ${limit}, the VAT of the client's country applies, reported through the One-Stop Shop (§ 3c, § 3a(5) UStG). Prokura treats them as German sales: settle this with a tax advisor before you submit.`,
      }
    : {
        de: `${sold.de} Bis ${limit} im Jahr bleibt es bei deutschem Recht. Darüber gilt für Waren und digitale Leistungen die Steuer im Land des Kunden (One-Stop-Shop).`,
        en: `${sold.en} Up to ${limit} a year, German rules apply. Above it, goods and digital services bear the VAT of the client's country (One-Stop Shop).`,
      };
}

/** The years are read only where the period itself has such a sale. */
export async function consumerWarning(context: Context, period: Period): Promise<ReturnPoint[]> {
  const sales = (await soldIn(context, period)).count > 0 && (await consumerSales(context, period.from));
  if (!sales) return [];
  const title = { de: "Privatkunden in der EU: One-Stop-Shop?", en: "Consumers in the EU: One-Stop Shop?" };
  return [{ code: "oneStopShop", title, message: ossWords(sales), path: euSalesPath(period) }];
}
