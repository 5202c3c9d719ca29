import type { Category, Chart } from "@prokura/db";
import { wordsOf } from "../bank/categorising/known/phrases";
import { categories, categoryCues } from "../categories";
import { spellingsOf } from "../clients/search/spellings";
import { isPadding, phrase, Scan } from "../sentences/grammar/scan";
import type { ChartAccount } from "./accounts";
import type { CompanyChart } from "./load";
import { searchWords } from "./search-words";
import { takeChart } from "./sentences";
import { accountNumberText } from "./standard";
import { otherChart } from "./words";

const range = phrase(String.raw`(\d{3,4}) ?(?:-|–|\.\.|bis|und|to|and) ?(\d{3,4})`);
const digits = phrase(String.raw`(\d{1,9})(?! ?(?:%|prozent|percent))`);
/** They fit too many accounts to tell any apart. */
const general = new Set(
  wordsOf(
    "Konto Konten Sachkonto Kosten account accounts cost costs fee fees expense expenses Ausgabe Ausgaben",
  ),
);

function byNumber(
  scan: Scan,
  accounts: readonly ChartAccount[],
  charts: Chart[],
): ChartAccount[] | undefined {
  const [from, to] = scan.takeAll(range)?.map(Number) ?? [];
  const typed = from === undefined ? scan.take(digits) : "";
  if (typed === undefined) return undefined;
  const fits = (number: number): boolean =>
    from !== undefined && to !== undefined
      ? from <= number && number <= to
      : accountNumberText(number).startsWith(typed) || (typed.length === 3 && number === Number(typed));
  const found = charts.map((chart) => accounts.filter(({ numbers }) => fits(numbers[chart])));
  // A whole number may come from a paper in either chart. A beginning or a range means the company's, if it has any.
  return typed.length === 4 ? [...new Set(found.flat())] : (found.find((some) => some.length > 0) ?? []);
}

/** From 0, for no fit, to 4 for the very word. */
function fitOf(typed: string, spellings: readonly string[], word: string): number {
  if (word === typed) return 4;
  if (/\d/.test(typed)) return 0;
  if (typed.length > 2 && word.startsWith(typed)) return 3;
  const isCompound =
    word.length > 3 && !general.has(word) && (typed.startsWith(word) || typed.endsWith(word));
  if (isCompound || (typed.length > 3 && word.includes(typed))) return 2;
  return spellings.some((spelling) => `${word} `.startsWith(spelling)) ? 1 : 0;
}

function wordsFor({ account, title }: ChartAccount): { own: string[]; related: string[] } {
  const category = account as Category;
  const related = [
    ...Object.values(categories[category]?.title ?? {}),
    ...(categoryCues[category] ?? []),
    searchWords[account],
  ];
  return { own: wordsOf(`${title.de} ${title.en}`), related: wordsOf(related.join(" ")) };
}

export interface Hit {
  account: ChartAccount;
  /** How many of the words it has, and how well. */
  count: number;
  score: number;
}

/** The best first. Misspellings count only where nothing else fits. */
export function hitsFor(text: string, accounts: readonly ChartAccount[]): Hit[] {
  const telling = wordsOf(
    text
      .split(" ")
      .filter((word) => !isPadding(word))
      .join(" "),
  ).filter((word) => !general.has(word));
  const typed = (telling.length > 0 ? telling : wordsOf(text)).slice(0, 12);
  const hitsWith = (spellings: string[][]): Hit[] =>
    accounts
      .map((account) => {
        const { own, related } = wordsFor(account);
        const fits = typed.map((one, at) => {
          const best = (words: string[]): number =>
            Math.max(0, ...words.map((word) => fitOf(one, spellings[at] ?? [], word)));
          return Math.max(best(own), best(related) - 0.5);
        });
        return {
          account,
          count: fits.filter(Boolean).length,
          score: fits.reduce((all, fit) => all + fit, 0),
        };
      })
      .filter(({ count }) => count > 0)
      .sort((one, other) => other.count - one.count || other.score - one.score);
  const spelt = hitsWith([]);
  return spelt.length > 0 ? spelt : hitsWith(typed.map((word) => (word.length > 4 ? spellingsOf(word) : [])));
}

/** By a number in either chart, its beginning or a range, or else by words in either language. */
export function searchChart(query: string, { chart, accounts }: CompanyChart): ChartAccount[] {
  const scan = new Scan(query);
  const named = takeChart(scan);
  const hasWords = /\p{L}{3}/u.test(scan.rest);
  // "Umsatz 19" names a rate.
  const numbered =
    hasWords && !/\d{3}/.test(scan.rest)
      ? undefined
      : byNumber(new Scan(scan.rest), accounts, named ? [named] : [chart, otherChart(chart)]);
  if (numbered && (numbered.length > 0 || !hasWords)) return numbered;
  const hits = hitsFor(scan.rest, accounts);
  return hits.filter(({ count }) => count === hits[0]?.count).map(({ account }) => account);
}
