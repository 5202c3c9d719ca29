import { addMonths, yearOf } from "@prokura/accounts/law";
import { type Context, type Day, dayOf, toldByOthers } from "@prokura/core";
import { type Company, ledgerEntries } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { later } from "../../ledger/tax-days";
import { booksSince, loadOpening } from "../../opening/load";

export interface Beginning {
  foundedIn?: number;
  /** From when the books hold the business's profit. */
  booksBeginOn: Day;
  /** The start date of a business that has moved in. */
  movedInOn?: Day;
}

/** A business that was older than this when it came here has filed its earlier returns elsewhere. */
const youngForMonths = 12;

export function beginningOf(cameOn: Day, foundedOn?: Day, firstEntryOn?: Day): Beginning {
  const isYoung = foundedOn !== undefined && foundedOn >= addMonths(cameOn, -youngForMonths);
  const [earliest = cameOn] = [isYoung && foundedOn, firstEntryOn].flatMap((day) => day || []).sort();
  return { foundedIn: foundedOn ? yearOf(foundedOn) : undefined, booksBeginOn: earliest };
}

/** From the deed, the registrations, the ledger and what was said on moving in. */
export async function loadBeginning(context: Context, company: Company): Promise<Beginning> {
  const told: { startsOn?: Day; tradesFrom?: Day }[] = company.notarisedOn
    ? []
    : await toldByOthers(context, "taxes");
  const [toldOn] = told.flatMap(({ startsOn, tradesFrom }) => startsOn ?? tradesFrom ?? []).sort();
  const foundedOn = company.notarisedOn ?? toldOn;
  const opening = await loadOpening(context);
  if (opening) {
    const from = await booksSince(context, opening);
    return {
      ...beginningOf(from, foundedOn),
      booksBeginOn: later(from, foundedOn),
      movedInOn: opening.startsOn,
    };
  }
  // The first invoice may be for work of an earlier period, in which it is taxed.
  const firstTaxed = sql`select min(soll_on) from postings where company_id = ${company.id}`;
  const [first] = await context.tx
    .select({ on: sql<Day | null>`least(min(${ledgerEntries.bookedOn}), (${firstTaxed}))::text` })
    .from(ledgerEntries)
    .where(eq(ledgerEntries.companyId, company.id));
  return beginningOf(dayOf(company.createdAt), foundedOn, first?.on ?? undefined);
}
