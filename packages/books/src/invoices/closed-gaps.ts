import { addDays, type Context, type Day } from "@prokura/core";
import { type Invoice, type Paper, transactions } from "@prokura/db";
import { and, between, eq, sql } from "drizzle-orm";
import { mostDaysAhead } from "../bank/matching/sure";
import { transactionLine } from "../bank/transactions/words";
import { postInvoice } from "../ledger/rules";
import { type Gap, gap } from "../paper/gaps/gap";
import { loadLock } from "../periods/closed";
import { closedDayIn, isClosed, openFrom } from "../periods/lock";
import { monthName } from "../periods/words";
import { taxedOnOf } from "./issuing/taxed-on";
import { loadClaim } from "./payments/claim";

/** What closed months mean for issuing this draft. */
export async function closedGaps(
  context: Context,
  draft: Invoice,
  paper: Paper,
): Promise<{ missing: Gap[]; warnings: Gap[] }> {
  const lock = await loadLock(context);
  const firstOpen = openFrom(lock);
  if (!firstOpen) return { missing: [], warnings: [] };
  const replaced = draft.replacesId ? await loadClaim(context, draft.replacesId) : undefined;
  // A foreign currency may still lack its rate, and the days do not depend on it.
  const postings = postInvoice({ ...paper, currency: "EUR" }, [], taxedOnOf(lock, paper, replaced));
  const taxedOn = closedDayIn(lock, postings);
  return {
    missing: [
      ...(isClosed(lock, paper.issuedOn) ? [issuedInClosed(paper.issuedOn)] : []),
      ...(taxedOn ? [taxedInClosed(taxedOn)] : []),
    ],
    warnings: await bookedAsSale(context, paper, addDays(firstOpen, -1)),
  };
}

function issuedInClosed(day: Day): Gap {
  const { de, en } = monthName(day);
  return gap(
    "issuedInClosedMonth",
    "terms.issuedOn",
    `Der ${de} ist abgeschlossen. Datieren Sie die Rechnung auf einen offenen Monat, etwa auf heute.`,
    `${en} is closed. Date the invoice in an open month, such as today.`,
  );
}

/** § 13(1) no. 1 a UStG leaves no choice of the month. */
function taxedInClosed(day: Day): Gap {
  const { de, en } = monthName(day);
  return gap(
    "taxedInClosedMonth",
    "terms.suppliedFrom",
    `Für die Umsatzsteuer zählt diese Leistung im ${de}, und der ist abgeschlossen. Stimmt das Leistungsdatum, lassen Sie den Monat unter Steuern › Abschluss wieder öffnen.`,
    `For VAT this supply counts in ${en}, which is closed. If the date of supply is right, ask to reopen that month under Taxes › Closing.`,
  );
}

/** In an open month the transaction would give way to the invoice. */
async function bookedAsSale({ tx, actor }: Context, paper: Paper, until: Day): Promise<Gap[]> {
  const { companyId, amount, currency, bookedOn, parts } = transactions;
  const [found] = await tx
    .select()
    .from(transactions)
    .where(
      and(
        eq(companyId, actor.companyId),
        eq(amount, paper.totals.gross),
        eq(currency, paper.currency),
        between(bookedOn, addDays(paper.issuedOn, -mostDaysAhead), until),
        sql`${parts} @> '[{"category": "sales"}]'`,
      ),
    )
    .limit(1);
  if (!found) return [];
  const line = transactionLine(found);
  return [
    gap(
      "bookedInClosedMonth",
      "terms.lines",
      `In einem abgeschlossenen Monat ist dieser Betrag schon als Umsatz gebucht: ${line}. Ist es dasselbe Geschäft, lassen Sie den Monat erst wieder öffnen, sonst zählt es doppelt.`,
      `A closed month already has this amount as a sale: ${line}. If it is the same sale, have that month reopened first, or it will count twice.`,
    ),
  ];
}
