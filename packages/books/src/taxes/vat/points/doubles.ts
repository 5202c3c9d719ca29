import type { Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import type { Checked, ReturnPoint } from "./point";

/** How far a statement's day may be from that of a recorded payment, and how long a document waits for its money. */
const [nearDays, lateDays] = [sql`10`, sql`120`];
const mostNamed = 5;

/** Each document that no transaction settles, with the amount and the days that one would have. */
const unsettled = (companyId: string) => sql`
  select number as voucher, issued_on as day, open as amount, currency, ${nearDays} as before, ${lateDays} as after
    from invoices where company_id = ${companyId} and status = 'open'
  union all select number, paid_on, amount, currency, ${nearDays}, ${nearDays}
    from payments paid join invoices on invoices.id = invoice_id
    where paid.company_id = ${companyId} and paid.kind = 'payment' and method = 'transfer' and paid.reverses_id is null
      and not exists (select from payments where reverses_id = paid.id)
      and not exists (select from matches where payment_id = paid.id)
  union all select 'ER-' || number, issued_on, -open, currency, ${nearDays}, ${lateDays}
    from bills where company_id = ${companyId} and status = 'open'
  union all select 'ER-' || number, paid_on, -amount, currency,
      case when is_prepaid then ${lateDays} else ${nearDays} end, ${nearDays}
    from bill_payments paid join bills on bills.id = bill_id
    where paid.company_id = ${companyId} and method = 'transfer' and status <> 'draft'
      and not exists (select from matches where bill_payment_id = paid.id)`;

/** An amount alone proves nothing, so matching leaves such a pair alone, and this only warns. */
export async function doubleWarning({ tx, actor }: Context, { period }: Checked): Promise<ReturnPoint[]> {
  const { from, to } = period;
  const pairs = await rowsOf<{ voucher: string; id: string; number: number }>(
    tx,
    sql`select voucher, id, number from (${unsettled(actor.companyId)}) document,
          lateral (select id, number from transactions
            where company_id = ${actor.companyId} and amount = document.amount and currency = document.currency
              and booked_on between day - before and day + after and status in ('booked', 'checked')
              and (booked_on between ${from} and ${to} or day between ${from} and ${to})
              and jsonb_path_exists(parts, '$[*] ? (@.vat != "none")')
            order by booked_on limit 1) booked
        where day - before <= ${to} and day + after >= ${from} order by day, voucher limit ${mostNamed + 1}`,
  );
  if (!pairs[0]) return [];
  const named = pairs
    .map(({ voucher, number }, at) => (at < mostNamed ? `${voucher} / U-${number}` : "…"))
    .join(", ");
  return [
    {
      code: "countedTwice",
      title: { de: "Zählt etwas doppelt?", en: "Does something count twice?" },
      message: {
        de: `Gleicher Betrag, nicht verknüpft: ${named}. Ist es dasselbe Geschäft, zählt seine Steuer doppelt. Ordnen Sie dann den Umsatz der Rechnung zu, statt ihm eine Kategorie zu geben.`,
        en: `Same amount, not linked: ${named}. If it is the same deal, its VAT counts twice. In that case match the transaction to the document instead of giving it a category.`,
      },
      path: `/bank/transactions/${pairs[0].id}`,
    },
  ];
}

/** A vendor's final bill holds the deposit's tax again, unless it is entered with the rest alone (§ 14(5) UStG). */
export async function depositWarning({ tx, actor }: Context, { period }: Checked): Promise<ReturnPoint[]> {
  const [found] = await rowsOf<{ id: string; number: number; deposit: number }>(
    tx,
    sql`select bills.id, bills.number, deposit.number as deposit from bills
          join bill_payments paid on paid.bill_id = bills.id and is_prepaid
          join bills deposit on deposit.vendor_id = bills.vendor_id and deposit.gross = paid.amount
            and deposit.gross < bills.gross and deposit.issued_on <= bills.issued_on and deposit.status <> 'draft'
        where bills.company_id = ${actor.companyId} and bills.status <> 'draft'
          and bills.issued_on between ${period.from} and ${period.to}
          and not exists (select from matches where bill_payment_id = paid.id)
        order by bills.number, deposit.number desc limit 1`,
  );
  if (!found) return [];
  const [final, deposit] = [`ER-${found.number}`, `ER-${found.deposit}`];
  return [
    {
      code: "depositCountedTwice",
      title: { de: "Zählt eine Anzahlung doppelt?", en: "Does a deposit count twice?" },
      message: {
        de: `Auf ${final} ist so viel angezahlt, wie ${deposit} berechnet. Ist das die Anzahlungsrechnung, zählen ihre Kosten und ihre Vorsteuer doppelt. Tragen Sie dann bei ${final} nur den Restbetrag ein, ohne Anzahlung.`,
        en: `${final} is prepaid by the amount of ${deposit}. If that is the bill for the deposit, its cost and input tax count twice. In that case enter only the rest on ${final}, with nothing prepaid.`,
      },
      path: `/bills/${found.id}`,
    },
  ];
}
