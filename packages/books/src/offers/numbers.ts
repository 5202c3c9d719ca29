import type { Context, Day } from "@prokura/core";
import { type Offer, offers } from "@prokura/db";
import { and, eq, max } from "drizzle-orm";

/** `AN-2027-0001`, counted anew each year. In a write, the company's lock keeps two from taking the same. */
export async function nextOfferNumber(
  { tx, actor }: Context,
  day: Day,
): Promise<Pick<Offer, "number" | "year" | "sequence">> {
  const year = Number(day.slice(0, 4));
  const [found] = await tx
    .select({ last: max(offers.sequence) })
    .from(offers)
    .where(and(eq(offers.companyId, actor.companyId), eq(offers.year, year)));
  const sequence = (found?.last ?? 0) + 1;
  return { number: `AN-${year}-${String(sequence).padStart(4, "0")}`, year, sequence };
}

const typedNumber =
  /^(?:angebot|offer|quote)?\W*(?:nummer|number|nr|no)?\W*(?:an)?\W*(?:(20\d\d)(?:\W+|(?=\d{4})))?(\d{1,9})$/i;

/** As people type it: "AN-2027-0012", "an 2027/12" or "offer 12". */
export function readOfferNumber(typed: string): { year?: number; sequence: number } | undefined {
  const [, year, sequence] = typedNumber.exec(typed) ?? [];
  return sequence ? { year: year ? Number(year) : undefined, sequence: Number(sequence) } : undefined;
}
