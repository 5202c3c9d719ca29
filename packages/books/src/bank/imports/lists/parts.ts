import { type Context, refuse } from "@prokura/core";
import type { Category, ImportRow, ListedExpense, Part, Vat } from "@prokura/db";
import {
  categories,
  categoriesFor,
  type OwnPurpose,
  type Purpose,
  purposeIn,
  takesBusinessShare,
  vats,
  vatsFor,
} from "../../../categories";
import { ownPurposesOf } from "../../../chart/own";
import { leftOut } from "../../../reading/statements/list/mapping";
import { cluesOf } from "../../categorising/core/clues";
import { sized } from "../../categorising/core/verdict";
import { guessedPart, loadTaxStatus, partOf, type TaxStatus } from "../../transactions/parts";
import type { ImportFile } from "../find";

export interface ListTerms {
  tax: TaxStatus;
  own: OwnPurpose[];
}

type Row = Pick<ImportRow, "bookedOn" | "amount" | "party" | "memo"> & { listed: ListedExpense };

export async function loadListTerms(context: Context): Promise<ListTerms> {
  return { tax: await loadTaxStatus(context), own: await ownPurposesOf(context) };
}

/** What a list's rows can be for. Never income. */
export function listPurposes({ tax, own }: ListTerms): Purpose[] {
  const all = [...own, ...categoriesFor(tax.legalForm).map((category) => ({ category }))];
  return all.filter(({ category }) => categories[category].kind !== "income");
}

export function purposeKeyed(terms: ListTerms, key: string): Purpose | undefined {
  return listPurposes(terms).find(({ category, own }) => (own?.id ?? category) === key);
}

/** A list that shows no VAT for a service from abroad does not say that none is owed. */
function vatOf(row: Row, category: Category, stated?: Vat): Vat | undefined {
  if (stated && stated !== "none") return vatsFor(category).includes(stated) ? stated : "none";
  const { payee } = cluesOf({ ...row, number: 0 });
  if (!payee || !vatsFor(category).includes(payee.vat)) return stated;
  const isOwed = vats[payee.vat].owedAs !== undefined;
  return isOwed || (!stated && payee.category === category) ? payee.vat : stated;
}

/** With the tax that the list states. */
export function partsOfListed(terms: ListTerms, row: Row): Part[] {
  const { amount, listed } = row;
  const purpose = purposeKeyed(terms, listed.purpose) ?? { category: "otherExpenses" };
  if (listed.businessShare === 0) return [{ amount, category: "private", vat: "none" }];
  const { category } = purpose;
  const businessShare = takesBusinessShare(category) ? listed.businessShare : undefined;
  const sign = Math.sign(amount);
  const pieces: Partial<Part>[] = listed.pieces ?? [{}];
  const parts = pieces.map((piece) => {
    const vat = pieces.length > 1 && piece.vat === "none" ? "none" : vatOf(row, category, piece.vat);
    const tax = piece.tax !== undefined && vat === piece.vat ? sign * piece.tax : undefined;
    return guessedPart(terms.tax, {
      amount: sign * (piece.amount ?? Math.abs(amount)),
      ...purposeIn(purpose),
      vat,
      tax,
      businessShare,
    });
  });
  // What costs more than 800 € net is written off over the years, whatever the list calls it.
  return category === "smallEquipment" && amount < 0 ? parts.map((part) => sized(part) as Part) : parts;
}

/** Refuses what a job could not book later on. */
export async function requireBookable(context: Context, files: readonly ImportFile[]): Promise<void> {
  const keys = files.flatMap(({ summary }) =>
    (summary?.layout?.words ?? []).map(
      ({ key }) => summary?.layout?.mapping.list?.categories?.[key] ?? leftOut,
    ),
  );
  const used = [...new Set(keys)].filter((key) => key !== leftOut);
  if (used.length === 0) return;
  const terms = await loadListTerms(context);
  for (const key of used) {
    const purpose = purposeKeyed(terms, key);
    if (!purpose) {
      refuse("categoryUnsuited", {
        de: `„${key}“ ist keine Kategorie für Ausgaben dieses Unternehmens. Ordnen Sie die Spalten und Kategorien noch einmal zu.`,
        en: `“${key}” is no category for this business's expenses. Map the columns and categories again.`,
      });
    }
    partOf(terms.tax, { amount: 0, ...purpose });
  }
}
