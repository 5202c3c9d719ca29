import { addDays, type Context, formatDay } from "@prokura/core";
import { bills, invoices, transactions } from "@prokura/db";
import { and, between, eq, isNull, max, ne, sql } from "drizzle-orm";
import { billListPath } from "../../../bills/list";
import type { Checked, ReturnPoint } from "./point";

/** An account can rest for some days at the end of a period. */
const quietDays = 7;

export async function statementWarning(
  { tx, actor }: Context,
  { period, today }: Checked,
): Promise<ReturnPoint[]> {
  const [found] = await tx
    .select({ last: max(transactions.bookedOn) })
    .from(transactions)
    .where(eq(transactions.companyId, actor.companyId));
  const last = found?.last;
  if (today <= period.to || (last && addDays(last, quietDays) >= period.to)) return [];
  const fact = last
    ? {
        de: `Ihre Bankumsätze enden am ${formatDay(last)}.`,
        en: `Your transactions end on ${formatDay(last)}.`,
      }
    : { de: "Es gibt noch keine Bankumsätze.", en: "There are no bank transactions yet." };
  return [
    {
      code: "statementEndsEarly",
      title: { de: "Fehlt ein Kontoauszug?", en: "Is a statement missing?" },
      message: {
        de: `${fact.de} Was nicht importiert ist, fehlt in der Voranmeldung.`,
        en: `${fact.en} What is not imported is not in the return.`,
      },
      path: "/bank",
    },
  ];
}

export async function draftWarning({ tx, actor }: Context, { period }: Checked): Promise<ReturnPoint[]> {
  const { companyId, status, terms, createdAt } = invoices;
  const day = sql`coalesce(${terms} ->> 'suppliedUntil', ${terms} ->> 'suppliedFrom', ${terms} ->> 'issuedOn',
    (${createdAt} at time zone 'Europe/Berlin')::date::text)`;
  const count = await tx.$count(
    invoices,
    and(eq(companyId, actor.companyId), eq(status, "draft"), between(day, period.from, period.to)),
  );
  if (count === 0) return [];
  return [
    {
      code: "draftInvoices",
      title: { de: "Rechnungsentwürfe ansehen", en: "Look at draft invoices" },
      message: {
        de: `Rechnungsentwürfe aus diesem Zeitraum: ${count}. Sie zählen nicht. Ist die Leistung erbracht, stellen Sie sie vorher aus, sonst kann eine Berichtigung nötig werden.`,
        en: `Draft invoices from this period: ${count}. They do not count. If the work is done, issue them first, or the return may need correcting.`,
      },
      path: "/invoices?status=draft",
    },
  ];
}

/** A bill that was typed in may well be in a binder. Once its payment is in this period, the missing receipts judge it. */
export async function billWarning({ tx, actor }: Context, { period }: Checked): Promise<ReturnPoint[]> {
  const { from, to } = period;
  const count = await tx.$count(
    bills,
    and(
      eq(bills.companyId, actor.companyId),
      between(bills.issuedOn, from, to),
      ne(bills.status, "draft"),
      isNull(bills.receiptId),
      sql`tax_to_prove(${bills.parts}) > 0 and not exists (
        select from bill_payments paid join matches on bill_payment_id = paid.id
          left join missing_receipts missing using (transaction_id)
        where paid.bill_id = "bills".id and (missing.booked_on is null or missing.booked_on between ${from} and ${to}))`,
    ),
  );
  if (count === 0) return [];
  return [
    {
      code: "billsWithoutDocument",
      title: { de: "Haben Sie die Originale?", en: "Do you have the originals?" },
      message: {
        de: `Eingangsrechnungen mit Vorsteuer, zu denen hier kein Dokument liegt: ${count}. Abziehen dürfen Sie sie nur, wenn Sie die Rechnung besitzen (§ 15 UStG).`,
        en: `Bills with input tax that have no document here: ${count}. You may deduct it only if you hold the invoice (§ 15 UStG).`,
      },
      path: billListPath({ status: "all", from, to }),
    },
  ];
}
