import type { Context } from "@prokura/core";
import { fitting } from "../clients/fitting";
import { parseName } from "../clients/names";
import { searchClients } from "../clients/search/search-clients";
import { count } from "./grammar/figures";
import { isPadding, isWholly, phrase, type Scan } from "./grammar/scan";

interface Word {
  text: string;
  at: number;
}

export interface NamedClient {
  /** As `findClient` takes it. */
  name: string;
  /** At least one client is called so. */
  isKnown: boolean;
}

const [longestName, mostTried, mostCandidates] = [7, 5, 200];

const byNumber = phrase(
  String.raw`(?:kunden?|kundin|client|customer|debitor)(?:nummer| nr\.?| no\.?| number)? #?(1\d{4,5})(?! ?(?:€|eur))`,
);
const article =
  "(?: (?:the|our|my|client|customer|die|der|de[mn]|unsere?[mnr]?|meine?[mnr]?|kunden?|kundin|firma))*";
const endsIn = (words: string): RegExp => new RegExp(`${phrase(`(?:${words})${article}:?`).source} $`, "iu");

/** What comes before a name, and hardly before anything else. */
const surelyName =
  endsIn(`an|to|von|from|bei|bill|charge|invoice|quote|offer|remind|chase|stell|stelle|berechne|verrechne|fakturiere|
  biete|mahne?|erinnere?|kunden?|kundin|client|customer`);
const directly = /\b(an|to|von|bill|charge|invoice|quote|remind) $/i;
const perhapsName = endsIn("for|für");
const subjectVerb = phrase(
  "has|have|paid|owes|needs|gets|accepted|declined|hat|haben|zahlt|schuldet|kriegt|bekommt|überwiesen",
);
const beforeWork = phrase("über|for|für");
const honorific = phrase("herrn?|frau|mrs?|ms|dr");

/** Words of the trade, which a sentence about an invoice holds without naming anybody. */
const common =
  phrase(`${count}|money|payments?|paid|pay|cash|bank|transfer|e?-?mail|pdf|xml|reminders?|drafts?|deposit|final|last|latest|
  overdue|unpaid|credit|note|cancel~|everyone|everybody|anyone|someone|nobody|rest|number|address|details|price|line|total|
  geld|~zahlung~|bezahlt|gezahlt|überw~|bar|konto|~mahnung~|~erinnerung|storn~|gutschrift|letzte~|offene?[mnr]?|überfällig~|
  ~rechnung~|jemand|niemand|betrag|restbetrag|honorar|forderung|nummer|adresse|anschrift|preis|position|datei|per|via|as|download|delete`);

const bare = ({ text }: Word): string => text.replace(/^["„“(]+|(?:'s)?[,;:!?"“”)]*$/g, "");
const isCapital = (word: Word): boolean => /^\p{Lu}/u.test(bare(word));
const namesNobody = (word: Word): boolean =>
  !/\p{L}/u.test(word.text) ||
  (/^\W?\d|@/.test(word.text) && !/^\d\p{Lu}/u.test(word.text)) ||
  isPadding(bare(word)) ||
  isWholly(common, bare(word).replace(/\.$/, ""));
const isHonorific = (word: Word): boolean => isWholly(honorific, bare(word).replace(".", ""));
const hasLegalForm = (words: Word[]): boolean => parseName(words.map(bare).join(" ")).legalForm !== "";

/** "Acme in Hamburg" is "Acme Hamburg", which `findClient` understands. */
function spelt(words: Word[]): string {
  const kept = words.filter((word, index) => index === 0 || !/^(in|aus)$/.test(word.text));
  return kept
    .map(bare)
    .join(" ")
    .replace(/(?<=\p{L}{3})\.$/u, "");
}

/** Takes the client whom the sentence names. Where a name has to stand, one that nobody has counts too. */
export async function takeClient(context: Context, scan: Scan): Promise<NamedClient | undefined> {
  const number = scan.take(byNumber);
  if (number) return { name: number, isKnown: true };
  const text = scan.rest;
  const words = [...text.matchAll(/\S+/g)].map((match) => ({ text: match[0], at: match.index }));
  const before = ({ at }: Word): string => text.slice(Math.max(0, at - 60), at);
  const from = (word: Word): Word[] => words.slice(words.indexOf(word), words.indexOf(word) + longestName);
  const after = (run: Word[]): string => words[words.indexOf(run.at(-1) as Word) + 1]?.text ?? "";
  const take = (run: Word[], isKnown: boolean): NamedClient => {
    const [first, last] = [run[0], run.at(-1)] as [Word, Word];
    scan.cut(first.at, last.at + last.text.replace(/[,;:]$/, "").length);
    return { name: spelt(run), isKnown };
  };

  const starts = words.filter((word) => !namesNobody(word));
  const isSure = (word: Word): boolean => {
    const run = nameAt(from(word));
    return (
      surelyName.test(before(word)) ||
      isHonorific(word) ||
      hasLegalForm(run) ||
      (word === starts[0] && isWholly(subjectVerb, after(run)))
    );
  };
  // "Bar Italia" begins with a word that is usually none of a name.
  const odd = words.find((word) => namesNobody(word) && isCapital(word) && surelyName.test(before(word)));
  const oddName = odd && (await knownAt(context, from(odd)));
  if (oddName && oddName.length > 1) return take(oddName, true);

  for (const sure of starts.filter(isSure).slice(0, mostTried)) {
    const known = await knownAt(context, from(sure));
    const run = nameAt(from(sure));
    // "Acme Logistics" is not Acme GmbH, although that name begins so.
    const goesOn = known && run.length > known.length && !hasLegalForm(known) && run.every(isCapital);
    if (known && !goesOn) return take(known, true);
    const isTypedSmall = !/\p{Lu}/u.test(text.slice(1)) && (directly.test(before(sure)) || sure === words[0]);
    if (isCapital(sure) || hasLegalForm(run) || isTypedSmall) return take(run, false);
  }
  for (const word of starts.slice(0, mostTried)) {
    const known = await knownAt(context, from(word));
    if (known) return take(known, true);
    const run = nameAt(from(word));
    const isEnglishName = /\bfor $/i.test(before(word)) && isCapital(word);
    if (isEnglishName || (perhapsName.test(before(word)) && isWholly(beforeWork, after(run))))
      return take(run, false);
  }
  return undefined;
}

/** The longest run of these words that fits a client. */
async function knownAt(context: Context, words: Word[]): Promise<Word[] | undefined> {
  const first = words.find((word) => !isHonorific(word));
  if (!first) return undefined;
  const { clients } = await searchClients(context, spelt([first]), { among: "all", limit: mostCandidates });
  const runs = words.map((_, cut) => words.slice(0, words.length - cut));
  const endsWell = (run: Word[]): boolean =>
    run.slice(-1).every((last) => !isPadding(bare(last)) || isCapital(last));
  return runs.find((run) => endsWell(run) && fitting(spelt(run), clients).length > 0);
}

/** By its look alone: up to a word that is none of a name, a comma, or the end of its legal form. */
function nameAt(words: Word[]): Word[] {
  const run: Word[] = [];
  for (const word of words) {
    const joins = word.text === "&" || hasLegalForm([...run.slice(0, 1), word]);
    const changesCase = run[0] && isCapital(run[0]) && !isCapital(word) && !joins;
    if (run.length > 0 && !joins && (namesNobody(word) || changesCase || hasLegalForm(run))) break;
    run.push(word);
    if (/[,;:!?]$|'s$/.test(word.text)) break;
  }
  return run;
}
