import { type Cents, refuse, sum } from "@prokura/core";
import type { Part, Vat } from "@prokura/db";
import { type Purpose, purposeIn, undivided, vats, vatsFor } from "../categories";
import { includedTax } from "../ledger/part-shares";
import { percentOf } from "../paper";

/** A bill's parts as its form has them: one category and VAT, and the shares that bear less. These have no sign. */
export interface Shares {
  category: Purpose;
  vat: Vat;
  at7?: Cents;
  untaxed?: Cents;
  businessShare?: number;
}

export function sharesOf(stored: readonly Part[]): Partial<Shares> {
  const parts = undivided(stored);
  const rank = ({ vat }: Part): number => ["vat7", "none"].indexOf(vat);
  const [main] = parts.toSorted((one, other) => rank(one) - rank(other));
  const shareAt = (vat: Vat): Cents | undefined =>
    Math.abs(
      sum(parts.filter((part) => part.vat === vat && vat !== main?.vat).map(({ amount }) => amount)),
    ) || undefined;
  return {
    category: main && purposeIn(main),
    vat: main?.vat,
    at7: shareAt("vat7"),
    untaxed: shareAt("none"),
    businessShare: main?.businessShare,
  };
}

export function partsOfShares(gross: Cents, { category, vat, at7 = 0, untaxed = 0 }: Shares): Part[] {
  const rest = Math.abs(gross) - at7 - untaxed;
  if (rest < 0) {
    const message = {
      de: "Die Anteile mit 7 % und ohne Umsatzsteuer sind zusammen größer als der Gesamtbetrag.",
      en: "The shares at 7% and without VAT come to more than the total.",
    };
    refuse("sharesExceedTotal", message, { field: at7 ? "at7" : "untaxed" });
  }
  const byVat = new Map<Vat, Cents>([[vat, rest]]);
  byVat.set("vat7", (byVat.get("vat7") ?? 0) + at7).set("none", (byVat.get("none") ?? 0) + untaxed);
  return [...byVat]
    .filter(([, amount]) => amount > 0)
    .map(([vat, amount]) => ({ amount: Math.sign(gross) * amount, ...category, vat }));
}

/** The tax that a document states outlasts a change of category, unless the new one bears none. */
export function recategorised(parts: readonly Part[], purpose: Purpose): Part[] {
  return undivided(parts).map(({ own: _, ...part }) =>
    vatsFor(purpose.category).includes(part.vat)
      ? { ...part, ...purpose }
      : { amount: part.amount, ...purpose, vat: "none" },
  );
}

/** In the bill's currency. `owed` comes on top of the price, and goes to the Finanzamt. */
export function taxOf(stored: readonly Part[]): { included: Cents; owed: Cents } {
  const parts = undivided(stored);
  return {
    included: sum(parts.map(includedTax)),
    owed: sum(parts.map(({ amount, vat }) => (vats[vat].owedAs ? percentOf(amount, vats[vat].rate) : 0))),
  };
}
