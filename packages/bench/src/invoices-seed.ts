import { billingSettings, companies, type Sql } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { drawn, endings, oneOf, stems, trades } from "./invented-names";

/** A client for every twenty invoices. The first has a fifth of them all. */
const invoicesPerClient = 20;
const days = 3 * 365;

const address = { street: "Bischofsweg 32", postcode: "01099", city: "Dresden" };

/** Makes the company a freelancer who charges VAT. */
export async function seedBusiness(owner: Sql, companyId: string): Promise<void> {
  await owner
    .update(companies)
    .set({ name: "Mara Lindner", legalForm: "freelancer", taxNumber: "3201012312340", ...address })
    .where(eq(companies.id, companyId));
  await owner
    .insert(billingSettings)
    .values({ companyId, smallBusiness: false, iban: "DE89370400440532013000" });
}

/** Makes the company ready to issue, and gives it invented invoices of three years, with their payments, and as many offers. */
export async function seedInvoices(owner: Sql, companyId: string, count: number): Promise<void> {
  await seedBusiness(owner, companyId);
  const clients = count / invoicesPerClient;
  await owner.execute(sql`insert into clients (id, company_id, number, name, street, postcode, city)
    select md5('client' || n)::uuid, ${companyId}::uuid, 10001 + n,
      case n when 0 then 'Acme GmbH' when 1 then 'Kranich Verlag GmbH'
        else concat_ws(' ', ${oneOf("stem", stems)} || ${oneOf("ending", endings)}, ${oneOf("trade", trades)}, 'GmbH') end,
      ${address.street}, ${address.postcode}, ${address.city}
    from generate_series(0, ${clients - 1}::int) n`);

  await owner.execute(sql`
    insert into invoices (company_id, client_id, status, terms, gross, gross_euros, open, open_euros,
      number, series, sequence, issued_on, due_on, created_at)
    select ${companyId}::uuid, md5('client' || client)::uuid, status,
      jsonb_build_object('lines', jsonb_build_array(jsonb_build_object(
        'description', 'Beratung', 'quantity', 1, 'unit', 'flat', 'price', net, 'rate', 19))),
      gross, gross, open, open, replace(series, '#', lpad(sequence::text, greatest(4, length(sequence::text)), '0')),
      series, case when series is not null then sequence end, issued_on, issued_on + 14 + 16 * (client % 2), day + n * interval '1 ms'
    from (
      select *, row_number() over (partition by series order by n) as sequence
      from generate_series(0, ${count - 1}::int) n,
        lateral (select ${days}::int - 1 - (n::bigint * ${days}::int / ${count}::int)::int as age,
          ${drawn("fate", 100)} as fate, 100 * (50 + ${drawn("net", 9000)}) as net,
          case when n % 5 = 0 then 0 else ${drawn("client", clients)} end as client offset 0) chance,
        lateral (select current_date - age as day, net * 119 / 100 as gross,
          case when age < 60 and fate < 10 then 'draft' when age < 40 or fate < 4 then 'open'
            when fate < 7 then 'cancelled' when fate < 8 then 'writtenOff' else 'paid' end as status) fated,
        lateral (select case when status = 'open' then gross else 0 end as open,
          case when status <> 'draft' then day end as issued_on,
          case when status <> 'draft' then to_char(day, '"RE-"YYYY"-#"') end as series) issued
    ) made order by n`);
  await owner.execute(sql`insert into payments (company_id, invoice_id, kind, paid_on, amount, euros, method)
    select company_id, id, 'payment', due_on, gross, gross, 'transfer' from invoices where status = 'paid'`);
  await owner.execute(sql`
    insert into offers (company_id, client_id, number, year, sequence, terms, issued_on, valid_until, gross)
    select company_id, client_id, 'AN' || substr(number, 3), extract(year from issued_on), sequence, terms, issued_on, due_on, gross
    from invoices where number is not null`);
  await owner.execute(
    sql`vacuum (analyze) clients, client_words, offers, invoices, invoice_sums, payments, payment_sums`,
  );
}
