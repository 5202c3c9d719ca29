import { fold, type Text } from "@prokura/core";
import { cues } from "../law/cues";
import { ownActivities } from "../law/own-activities";
import { assessProfession, taxOfficeDecides } from "../law/professions";
import { activityPhrases, checkPurpose, type LicenceFlag, licenceFlags } from "../law/purpose";
import { sentences } from "../roadmap/duties";
import { goodsIn } from "./goods";

export interface ActivityWording {
  activity: string;
  furtherActivities?: string;
}

export interface ActivityWarning {
  code: string;
  message: Text;
}

export interface ActivitySuggestion {
  /** In German, the likeliest main activity first. Empty if nothing precise can be made of the description. */
  wordings: ActivityWording[];
  warnings: ActivityWarning[];
  flags: LicenceFlag[];
  notChecked: Text[];
}

/** A register takes this for the goods; a trade office asks which. */
const anyGoods = "Konsumgütern";
const bareTrade =
  /^((online|internet|einzel|gross|versand)[ -]?)?(handel|shop)\W*$|^(e[ -]?commerce|it|edv)\W*$/;

const tooVague: ActivityWarning = {
  code: "activityVague",
  message: {
    de: "So allgemein nimmt das Gewerbeamt die Tätigkeit meist nicht an. Nennen Sie die Waren oder Leistungen, etwa „Einzelhandel mit Fahrrädern“.",
    en: "A trade office will usually not accept an activity this general. Name the goods or services, as in “Einzelhandel mit Fahrrädern” (retailing bicycles).",
  },
};

const notGerman: ActivityWarning = {
  code: "activityNotGerman",
  message: {
    de: "Das liest sich nicht wie Deutsch. Das Gewerbeamt nimmt die Tätigkeit auf Deutsch auf.",
    en: "This does not read as German. The trade office records the activity in German.",
  },
};

/** Field 18 asks for the activity "as precisely as possible". */
export function checkActivity(text: string): ActivityWarning[] {
  const faults = checkPurpose(text).map(({ code }) => code);
  const isVague = faults.includes("purposeVague") || bareTrade.test(fold(text)) || text.includes(anyGoods);
  return [...(isVague ? [tooVague] : []), ...(faults.includes("purposeNotGerman") ? [notGerman] : [])];
}

const ownAssets = /eigene[nr] (Vermögens|Immobilien|Rechnung)|eigene Rechnung/;

/** § 6 (1) GewO, and what the courts do not count as a trade. A company's work is not a liberal profession. */
export function doubtsThatDue(text: string, isCompany: boolean): ActivityWarning[] {
  const phrases = activityPhrases(text);
  if (phrases.length > 0 && phrases.every((phrase) => ownAssets.test(phrase))) {
    const message = {
      de: "Wer nur eigenes Vermögen verwaltet, betreibt in der Regel kein Gewerbe. Fragen Sie das Gewerbeamt, ob es eine Anmeldung erwartet.",
      en: "Merely managing your own assets is not a trade as a rule. Ask the trade office whether it expects a registration.",
    };
    return [{ code: "onlyOwnAssets", message }];
  }
  if (isCompany || assessProfession(text).leaning !== "liberal") return [];
  const noneDue = {
    de: "Das spricht für einen freien Beruf. Dafür ist keine Gewerbeanmeldung fällig, nur der Fragebogen fürs Finanzamt.",
    en: "This points to a liberal profession. No trade registration is due for that, only the tax office's questionnaire.",
  };
  return [{ code: "liberalProfession", message: sentences(noneDue, taxOfficeDecides) }];
}

const notChecked: Text[] = [
  {
    de: "Ob der Wortlaut Ihr Geschäft trifft. Er stammt aus Bausteinen für häufige Tätigkeiten: Streichen Sie, was Sie nicht tun.",
    en: "Whether the wording fits your business. It comes from set phrases for common activities: strike out what you do not do.",
  },
  {
    de: "Ob Sie eine Erlaubnis brauchen. Die Hinweise beruhen auf Stichwörtern und decken nicht jedes Gewerbe ab.",
    en: "Whether you need a licence. The warnings rest on keywords and do not cover every trade.",
  },
];

export function suggestActivity(description: string, isCompany: boolean): ActivitySuggestion {
  const phrases = byEmphasis(description, phrasesIn);
  const precise = phrases.filter((phrase) => !phrase.includes(anyGoods));
  const isVague = precise.length < phrases.length || checkActivity(description).includes(tooVague);
  const goods = goodsIn(description);
  const worded = phrases.flatMap((phrase) =>
    goods || precise.includes(phrase) ? phrase.replace(anyGoods, goods) : [],
  );
  return {
    wordings: worded.slice(0, 3).map((activity) => ({
      activity,
      furtherActivities: worded.filter((other) => other !== activity).join("; ") || undefined,
    })),
    warnings: [...(isVague && !goods ? [tooVague] : []), ...doubtsThatDue(description, isCompany)],
    flags: licenceFlags(description),
    notChecked,
  };
}

const selling = cues("verkauf*, *handel, handeln?, *laden, *geschäft, sell*, shop, store, retail*");
const marketplace = cues("etsy, ebay, amazon, shopify, vinted");
const repairing = cues("reparier*, reparatur*, repair*");

/** The register's set phrases, and what a small trade does with goods besides. */
function phrasesIn(text: string): string[] {
  const [phrases, words] = [activityPhrases(text), ownActivities(text)];
  if (!goodsIn(text)) return phrases;
  const lacks = (subject: RegExp): boolean => !phrases.some((phrase) => subject.test(phrase));
  const sale = marketplace.test(words)
    ? `Handel mit ${anyGoods} über das Internet`
    : selling.test(words) && `Einzelhandel mit ${anyGoods}`;
  return [
    ...phrases,
    ...(sale && lacks(/handel|verkauf|vertrieb/i) ? [sale] : []),
    ...(repairing.test(words) && lacks(/Reparatur/) ? [`Reparatur von ${anyGoods}`] : []),
  ];
}

const emphasis = /haupts(ä|ae)chlich|vor allem|schwerpunkt|überwiegend|mainly|mostly|primarily/i;
const mostClauses = 20;

/** What the text stresses comes first, and the rest in its order. */
function byEmphasis(text: string, find: (text: string) => string[]): string[] {
  const clauses = text.split(/[,;.]| (?:und|and|sowie|aber|but) /i, mostClauses);
  const ranked = [...clauses.filter((clause) => emphasis.test(clause)), ...clauses].flatMap(find);
  const found = find(text);
  return [...new Set([...ranked.filter((phrase) => found.includes(phrase)), ...found])];
}
