import { addMonths, yearOf } from "@prokura/accounts/law";
import { type Context, type Day, dayOf, toldByOthers } from "@prokura/core";
import { type Company, ledgerEntries, rowsOf } from "@prokura/db";
import { and, eq, ne, sql } from "drizzle-orm";
import { loadFounding } from "../../founding/load";
import { later } from "../../ledger/tax-days";
import { booksSince, loadOpening } from "../../opening/load";

export interface Beginning {
  foundedIn?: number;
  /** From when the books hold the business's profit. */
  booksBeginOn: Day;
  /** The start date of a business that has moved in. */
  movedInOn?: Day;
  /** Of such a business, where it is known. */
  foundedOn?: Day;
}

/** A business that was older than this when it came here has filed its earlier returns elsewhere. */
const youngForMonths = 12;

export function beginningOf(cameOn: Day, foundedOn?: Day, firstEntryOn?: Day): Beginning {
  const isYoung = foundedOn !== undefined && foundedOn >= addMonths(cameOn, -youngForMonths);
  const [earliest = cameOn] = [isYoung && foundedOn, firstEntryOn].flatMap((day) => day || []).sort();
  return { foundedIn: foundedOn ? yearOf(foundedOn) : undefined, booksBeginOn: earliest };
}

/** The capital of an old company does not make its books begin with its deed. */
async function firstDay({ tx }: Context, { id }: Company): Promise<Day | undefined> {
  // The first invoice may be for work of an earlier period, in which it is taxed.
  const firstTaxed = sql`select min(soll_on) from postings where company_id = ${id}`;
  const [first] = await tx
    .select({ on: sql<Day | null>`least(min(${ledgerEntries.bookedOn}), (${firstTaxed}))::text` })
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.companyId, id), ne(ledgerEntries.kind, "founding")));
  return first?.on ?? undefined;
}

/** Transactions and bills have been moved up to the deed. Anything else that is taxed before it stays there. */
async function firstDaySince({ tx }: Context, { id }: Company, deedOn: Day): Promise<Day> {
  const [first] = await rowsOf<{ day: Day }>(
    tx,
    sql`select least(${deedOn}::date, min(soll_on))::text as day from postings join ledger_entries entry on entry.id = entry_id
        where postings.company_id = ${id} and soll_on < ${deedOn} and kind not in ('transaction', 'bill', 'billPayment', 'founding')`,
  );
  return first?.day ?? deedOn;
}

/** From the deed, the registrations, the ledger and what was said on moving in. */
export async function loadBeginning(context: Context, company: Company): Promise<Beginning> {
  const told: { startsOn?: Day; tradesFrom?: Day }[] = company.notarisedOn
    ? []
    : await toldByOthers(context, "taxes");
  const [toldOn] = told.flatMap(({ startsOn, tradesFrom }) => startsOn ?? tradesFrom ?? []).sort();
  const deedOn = (await loadFounding(context))?.notarisedOn;
  const foundedOn = deedOn ?? company.notarisedOn ?? toldOn;
  const opening = await loadOpening(context);
  if (opening) {
    const from = await booksSince(context, opening);
    return {
      ...beginningOf(from, foundedOn),
      booksBeginOn: later(from, foundedOn),
      movedInOn: opening.startsOn,
      foundedOn,
    };
  }
  const first = await firstDay(context, company);
  const isEarly = deedOn && first && first < deedOn;
  return beginningOf(
    dayOf(company.createdAt),
    foundedOn,
    isEarly ? await firstDaySince(context, company, deedOn) : first,
  );
}
