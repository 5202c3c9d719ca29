import { fold, type Text } from "@prokura/core";
import { type Activity, commonActivities, consulting, exclusions } from "./common-activities";
import { cues } from "./cues";
import { type LicenceFlag, licenceFlags } from "./licence-flags";
import { ownActivities } from "./own-activities";

export { type LicenceFlag, licenceFlags };

export interface PurposeWarning {
  code: "purposeVague" | "purposeNotGerman";
  message: Text;
}

export interface PurposeSuggestion {
  /** In German, the fullest first. Empty if no known activity was recognised. */
  wordings: string[];
  flags: LicenceFlag[];
  notChecked: Text[];
}

const catchAll =
  cues(`(waren|güter|produkte|dienstleistungen|geschäfte|tätigkeiten)n? (aller|jeder|jeglicher) art,
  (alle|aller|sämtliche*|jede*) (gesetzlich |rechtlich )?(erlaubt|zulässig|legal)*, any lawful, all kinds of (goods|services)`);
const narrowed = cues("insbesondere, vor allem, namentlich, nämlich");
const emptyWord =
  cues(`gegenstand, unternehmens?, gesellschaft, ist, sind, de(r|s|m|n), die, das, ein*, und, oder, sowie,
  mit, von, im, in, für, aller?, art, sonstige*, verschiedene*, diverse*, allgemeine*, erbringung, betrieb, betreiben,
  handel, handelsgeschäft*, waren, gütern?, produkten?, produktion, herstellung, vertrieb, verkauf, an, ankauf, import,
  export, dienstleistung*, leistungen, services?, beratung, consulting, vermittlung, verwaltung, geschäft(e|en|s)?, online`);
const english =
  cues(`the, and, of, for, with, we, our, to, is, development, selling, sales?, providing, provision,
  building, trading, goods, products`);
const german = cues(
  "der, die, das, des, und, von, für, mit, sowie, im, eine*, wir, *ung, *ungen, *handel, *betrieb",
);

/** § 3 (1) no. 2 GmbHG: the court has to be able to tell the main line of business. */
export function checkPurpose(text: string): PurposeWarning[] {
  const words = fold(text).match(/\p{L}+/gu) ?? [];
  if (words.length === 0) return [];
  const sentence = words.join(" ");
  const count = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;
  const warnings: PurposeWarning[] = [];
  if (count(emptyWord) === words.length || (catchAll.test(sentence) && !narrowed.test(sentence))) {
    warnings.push({
      code: "purposeVague",
      message: {
        de: "So allgemein weisen Registergerichte den Gegenstand oft zurück. Nennen Sie die Waren oder Leistungen, etwa „Online-Handel mit Fahrradzubehör“.",
        en: "Register courts often reject a purpose this general. Name the goods or services, as in “Online-Handel mit Fahrradzubehör” (selling bicycle accessories online).",
      },
    });
  }
  // A sentence of German always has one of its small words or endings.
  if (
    count(english) > count(german) ||
    (count(german) === 0 && (words.length > 5 || !/[a-z]/.test(sentence)))
  ) {
    warnings.push({
      code: "purposeNotGerman",
      message: {
        de: "Das liest sich nicht wie Deutsch. Ins Handelsregister wird der Gegenstand auf Deutsch eingetragen.",
        en: "This does not read as German. The purpose goes into the commercial register in German.",
      },
    });
  }
  return warnings;
}

const notChecked: Text[] = [
  {
    de: "Ob der Wortlaut Ihr Geschäft trifft. Er stammt aus Bausteinen für häufige Tätigkeiten: Ergänzen Sie Ihre Waren oder Ihr Fachgebiet.",
    en: "Whether the wording fits your business. It comes from set phrases for common activities: add your goods or your field.",
  },
  {
    de: "Ob Sie eine Erlaubnis brauchen. Die Hinweise beruhen auf Stichwörtern und decken nicht jedes Gewerbe ab.",
    en: "Whether you need a licence. The warnings rest on keywords and do not cover every trade.",
  },
  {
    de: "Ob das Registergericht den Wortlaut annimmt. Das Notariat und Ihre IHK können das einschätzen.",
    en: "Whether the register court will accept the wording. The notary and your chamber of commerce (IHK) can judge that.",
  },
];

export function suggestPurpose(description: string): PurposeSuggestion {
  const flags = licenceFlags(description);
  const found = activitiesIn(ownActivities(description), flags);
  const choices =
    found.length > 1 ? [found, ...found.slice(0, 2).map((one) => [one])] : found.map((one) => [one]);
  return { wordings: choices.map((activities) => wordingOf(activities, flags)), flags, notChecked };
}

/** The set phrase of each activity that the text names, without what a register court likes ruled out. */
export function activityPhrases(description: string): string[] {
  return activitiesIn(ownActivities(description), licenceFlags(description)).map(({ wording }) => wording);
}

const anyAdvice = cues("beratung, berater, beraterin, beraten, consult*");

/** In the order in which the text names them. */
function activitiesIn(text: string, flags: LicenceFlag[]): Activity[] {
  const found = commonActivities
    .map((activity) => ({ activity, at: activity.cues?.exec(text)?.index }))
    .filter(({ activity, at }) => at !== undefined || flags.some(({ code }) => code === activity.flag))
    .sort((a, b) => (a.at ?? 0) - (b.at ?? 0))
    .map(({ activity }) => activity);
  // "Consulting" means business advice unless the text gives it another field.
  const otherField = flags.length > 0 || found.some(({ wording }) => /^Beratung|Marketing/.test(wording));
  return anyAdvice.test(text) && !otherField ? [...found, consulting] : found;
}

function wordingOf(activities: Activity[], flags: LicenceFlag[]): string {
  // Ruling out what needs a licence would contradict a founder who means to do just that.
  const ruledOut =
    flags.length > 0 ? [] : activities.flatMap(({ excludes }) => (excludes ? exclusions[excludes] : []));
  return [`${activities.map(({ wording }) => wording).join("; ")}.`, ...new Set(ruledOut)].join(" ");
}
