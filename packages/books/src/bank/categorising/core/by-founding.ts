import { addDays, type Day } from "@prokura/core/pure";
import type { Category, Vat } from "@prokura/db";
import { anyOf, wordsOf } from "../known/phrases";
import type { Clues } from "./clues";
import { type Business, isCompany } from "./knowledge";
import { type Verdict, whole } from "./verdict";

const notaryIn = anyOf("Notar|Notarin|Notare|Notariat|Notarkosten");
const courtIn = anyOf(
  "*justizkasse|*gerichtskasse|Gerichtszahlstelle|Kosteneinziehungsstelle|Amtsgericht|Registergericht|Zentrale Zahlstelle Justiz|Landesoberkasse",
);
const foundingIn = anyOf("*gründung*|Errichtung|Neueintragung|Ersteintragung|Musterprotokoll");

/** The court's bill follows the entry, which takes weeks. */
const aroundDeed = { before: 90, after: 120 };

export function isAroundDeed(day: Day, deedOn?: Day | null): boolean {
  return !!deedOn && day >= addDays(deedOn, -aroundDeed.before) && day <= addDays(deedOn, aroundDeed.after);
}

export function isNotaryOrCourt(party: string): boolean {
  return Boolean(courtIn(wordsOf(party)) ?? notaryIn(wordsOf(party)));
}

/** A court charges no VAT, whatever is usual for founding costs. */
export function vatOfPayee(category: Category, party: string): Vat | undefined {
  return category === "foundingCosts" && courtIn(wordsOf(party)) ? "none" : undefined;
}

/** Notary and court, around the deed or where the memo says so. */
export function byFounding({ isOut, name, text, payment }: Clues, business: Business): Verdict | undefined {
  const { foundedOn } = business;
  const [court, notary] = [courtIn(name), notaryIn(name)];
  const words = court ?? notary;
  if (!words || !isOut || !isCompany(business)) return undefined;
  const isNear = isAroundDeed(payment.bookedOn, foundedOn);
  if (!isNear && !foundingIn(text)) return undefined;
  return {
    parts: whole(payment.amount, "foundingCosts", court ? "none" : "vat19"),
    reason: { by: "wording", words },
    // Later on, it may be a subsidiary that was founded.
    isSure: isNear || foundedOn === undefined,
  };
}
