import type { Category } from "@prokura/db";
import { wordsOf } from "../bank/categorising/known/phrases";
import { categories, categoryCues } from "../categories";
import { spellingsOf } from "../clients/search/spellings";
import { isPadding } from "../sentences/grammar/scan";
import type { ChartAccount } from "./accounts";
import { searchWords } from "./search-words";

/** They fit too many accounts to tell any apart. */
const general = new Set(
  wordsOf(
    "Konto Konten Sachkonto Kosten account accounts cost costs fee fees expense expenses Ausgabe Ausgaben",
  ),
);
const mostWords = 12;

/** How well what was typed fits an account's words. 0 is no fit. */
type Fit = (typed: string) => (word: string) => number;

/** The very word, or a compound of it: "Softwareabo". */
export const asSaid: Fit = (typed) => (word) => {
  if (word === typed) return 4;
  return word.length > 4 && !general.has(word) && (typed.startsWith(word) || typed.endsWith(word)) ? 2 : 0;
};

/** Also a word's beginning, or a part of it. */
export const asSought: Fit = (typed) => (word) => {
  const isBeginning = /^\D{3}/.test(typed) && word.startsWith(typed);
  return Math.max(asSaid(typed)(word), isBeginning ? 3 : 0, typed.length > 3 && word.includes(typed) ? 2 : 0);
};

export const asMisspelt: Fit = (typed) => {
  const spellings = typed.length > 4 ? spellingsOf(typed) : [];
  return (word) => Number(spellings.some((spelling) => `${word} `.startsWith(spelling)));
};

function relatedWords({ account }: ChartAccount): string[] {
  const category = account as Category;
  const titles = Object.values(categories[category]?.title ?? {});
  return wordsOf([...titles, ...(categoryCues[category] ?? []), searchWords[account]].join(" "));
}

function tellingWords(text: string): string[] {
  const meant = text.split(" ").filter((word) => !isPadding(word));
  const telling = wordsOf(meant.join(" ")).filter((word) => !general.has(word));
  return (telling.length > 0 ? telling : wordsOf(text)).slice(0, mostWords);
}

/** The accounts that have the most of the words, the best first. A title counts for more than a related word. */
export function hitsFor(text: string, accounts: readonly ChartAccount[], fit: Fit): ChartAccount[] {
  const tests = tellingWords(text).map(fit);
  const hits = accounts.map((account) => {
    const [own, related] = [wordsOf(`${account.title.de} ${account.title.en}`), relatedWords(account)];
    const fits = tests.map((test) =>
      Math.max(0, ...own.map(test), ...related.map((word) => test(word) - 0.5)),
    );
    return { account, count: fits.filter(Boolean).length, score: fits.reduce((all, one) => all + one, 0) };
  });
  const most = Math.max(1, ...hits.map(({ count }) => count));
  return hits
    .filter(({ count }) => count === most)
    .sort((one, other) => other.score - one.score)
    .map(({ account }) => account);
}
