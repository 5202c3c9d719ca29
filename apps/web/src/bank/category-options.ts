import {
  categories,
  categoriesFor,
  categoryCues,
  type OwnPurpose,
  type Purpose,
  purposeTitle,
  undivided,
  vatKept,
  vatsFor,
} from "@prokura/books/categories";
import { fold, type Locale } from "@prokura/core/pure";
import type { Category, Part, Vat } from "@/bank/types";

const wordsOf = (text: string): string[] =>
  fold(text)
    .replace(/([aou])e/g, "$1")
    .match(/[\p{L}\d]+/gu) ?? [];

/** Lower is better, and -1 is no fit: the title begins so, a word of it does, another name does, or one holds it. */
function fitOf(purpose: Purpose, typed: string[], locale: Locale): number {
  const { category } = purpose;
  const { title } = categories[category];
  const own = wordsOf(purposeTitle(purpose)[locale]);
  const all = wordsOf([...own, title.de, title.en, ...(categoryCues[category] ?? [])].join(" "));
  const begins = (words: string[]): boolean =>
    typed.every((one) => words.some((word) => word.startsWith(one)));
  return [
    own.join(" ").startsWith(typed.join(" ")),
    begins(own),
    begins(all),
    typed.every((one) => all.some((word) => word.includes(one))),
  ].indexOf(true);
}

interface Choosing {
  legalForm: string | null;
  own?: readonly OwnPurpose[];
  likely?: Category[];
  locale: Locale;
}

/** The company's categories and own accounts that fit what is typed. Among those that fit as well, the likely ones come first. */
export function purposesFitting(
  typed: string,
  { legalForm, own = [], likely = [], locale }: Choosing,
): Purpose[] {
  const place = ({ category }: Purpose): number =>
    likely.includes(category) ? likely.indexOf(category) : likely.length;
  return [...categoriesFor(legalForm).map((category): Purpose => ({ category })), ...own]
    .map((purpose) => ({
      purpose,
      fit: fitOf(purpose, wordsOf(typed), locale),
      title: purposeTitle(purpose)[locale],
    }))
    .filter(({ fit }) => fit >= 0)
    .sort(
      (one, other) =>
        one.fit - other.fit ||
        place(one.purpose) - place(other.purpose) ||
        one.title.localeCompare(other.title),
    )
    .map(({ purpose }) => purpose);
}

/** The VAT that a category will have: the chosen one where that suits it, the one it keeps, or its usual one. */
export function vatWith(category: Category, chosen?: Vat, before: readonly Part[] = []): Vat {
  const suited = vatsFor(category).find((vat) => vat === chosen);
  return suited ?? vatKept(undivided(before), category) ?? categories[category].vat ?? "none";
}
