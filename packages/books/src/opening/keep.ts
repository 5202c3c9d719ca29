import type { Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { allAccounts } from "../bank/accounts/find";
import type { Unbooked } from "../ledger/journal";
import { rebookExchange, rebookFounding, rebookSources } from "../ledger/rebook";
import { loadVatCalendar } from "../taxes/settings/calendar";
import { loadOpening } from "./load";
import { openingEntries } from "./reconcile";

async function wantedNow(context: Context): Promise<Unbooked[]> {
  const opening = await loadOpening(context);
  return opening ? openingEntries(context, opening, await loadVatCalendar(context)) : [];
}

export async function rebookOpening(context: Context): Promise<void> {
  await rebookSources(context, [context.actor.companyId], await wantedNow(context));
}

/** After what is stated has changed: later payments of capital, and gains on other currencies, start from it. */
export async function rebookFromOpening(context: Context): Promise<void> {
  await rebookFounding(context);
  await rebookOpening(context);
  const foreign = (await allAccounts(context)).filter(({ currency }) => currency !== "EUR");
  await rebookExchange(
    context,
    foreign.map(({ id }) => id),
  );
}

/** A payment from before the start reaches a statement within this many days. */
const daysInTransit = 92;

async function isTouched({ tx, actor: { companyId }, revision }: Context): Promise<boolean> {
  const ofThisWrite = sql`company_id = ${companyId} and revision = ${revision}`;
  const found = await rowsOf(
    tx,
    sql`select 1 from openings where company_id = ${companyId} and (
          exists (select from changes where ${ofThisWrite}
            and table_name in ('tax_settings', 'billing_settings', 'bank_accounts', 'companies'))
          or exists (select from ledger_entries entry where ${ofThisWrite} and source_id is distinct from ${companyId}
            and (booked_on < starts_on or exists (select from postings where entry_id = entry.id
              and (soll_on < starts_on or (kind = 'transaction' and account = 'moneyInTransit'
                and booked_on < starts_on + ${daysInTransit}::int)) offset 0))))`,
  );
  return found.length > 0;
}

/** After any write, so that the stated balances stay the truth whatever history comes or goes, and by whatever way. */
export async function keepOpening(context: Context): Promise<void> {
  if (await isTouched(context)) await rebookOpening(context);
}
