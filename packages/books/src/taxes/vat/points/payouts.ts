import type { Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { providers } from "../../../bank/accounts/provider";
import { formatMoney } from "../../../paper/money";
import { pathWith } from "../../../path-with";
import type { Checked, ReturnPoint } from "./point";

/** A payout is no sale, so the sales behind it are missing until the provider's export has them. */
export async function payoutWarnings({ tx, actor }: Context, { period }: Checked): Promise<ReturnPoint[]> {
  const { from, to } = period;
  const found = await rowsOf<{ provider: string; paidOut: number }>(
    tx,
    sql`select provider.name as provider, sum(amount)::float8 as "paidOut"
      from unnest(${`{${providers}}`}::text::text[]) provider (name)
      join transactions bank on party_key >= lower(provider.name) and party_key < lower(provider.name) || '~'
      where company_id = ${actor.companyId} and booked_on between ${from} and ${to} and amount > 0 and currency = 'EUR'
        and movement is null and parts @> '[{"category": "transfer"}]'
        and not exists (select from transactions own join bank_accounts on bank_accounts.id = account_id
          where own.company_id = bank.company_id and bank_accounts.provider = provider.name
            and own.booked_on between bank.booked_on - 14 and bank.booked_on)
      group by 1 order by 1`,
  );
  return found.map(({ provider, paidOut }) => ({
    code: "payoutsWithoutExport",
    title: { de: `Export von ${provider} importieren`, en: `Import the export from ${provider}` },
    message: {
      de: `${provider} hat ${formatMoney(paidOut)} ausgezahlt, aber die Verkäufe dahinter sind nicht importiert. Ihre Umsatzsteuer fehlt in der Voranmeldung.`,
      en: `${provider} paid out ${formatMoney(paidOut)}, but the sales behind that are not imported. Their VAT is not in the return.`,
    },
    path: pathWith("/bank", { q: provider, from, to }),
  }));
}
