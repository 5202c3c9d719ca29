import type { Text } from "@prokura/core";
import { cues } from "./cues";
import { licenceFlags } from "./licence-flags";
import { ownActivities } from "./own-activities";
import { borderlineWork, borrowedTitles } from "./professions-borderline";
import type { KindOfWork } from "./professions-kind";
import { liberalWork } from "./professions-liberal";
import { brokering, otherWork, regulatedTrade, selling } from "./professions-trades";

export type Leaning = KindOfWork["side"] | "mixed" | "unknown";

export interface ProfessionAssessment {
  leaning: Leaning;
  conclusion: Text;
  reasons: { code: string; message: Text }[];
}

const conclusions: Record<Leaning, Text> = {
  liberal: { de: "Das spricht für einen freien Beruf.", en: "This points to a liberal profession." },
  trade: { de: "Das spricht für ein Gewerbe.", en: "This points to a trade." },
  farming: { de: "Das spricht für Land- und Forstwirtschaft.", en: "This points to farming or forestry." },
  borderline: {
    de: "Das ist ein Grenzfall: Es kommt auf Ihre Ausbildung und die Arbeit im Einzelnen an.",
    en: "This is a borderline case: it depends on your training and on the details of the work.",
  },
  mixed: {
    de: "Das kann eine gemischte Tätigkeit sein. Lassen sich die Teile trennen, werden sie getrennt aufgezeichnet und besteuert; sonst zählt der Teil, der das Ganze prägt.",
    en: "This may be a mixed activity. Parts that can be separated are recorded and taxed separately; otherwise the part that shapes the whole counts.",
  },
  unknown: {
    de: "Aus dieser Beschreibung lässt es sich nicht sagen. Nennen Sie Ihren Beruf und wofür Ihre Kunden zahlen.",
    en: "We cannot tell from this description. Name your profession and what your clients pay for.",
  },
};

export const taxOfficeDecides: Text = {
  de: "Das ist eine Einordnung nach Stichworten. Entscheiden wird das Finanzamt, auch noch Jahre später bei einer Prüfung.",
  en: "This goes by the words you used. The tax office decides, and may do so years later in an audit.",
};

/** Each takes its words out of the text, so the more particular ones come first. */
const kinds = [
  ...borrowedTitles,
  brokering,
  regulatedTrade,
  ...liberalWork,
  selling,
  ...borderlineWork,
  ...otherWork,
];

const anyOf = (list: string): string => cues(list).source;
const and = anyOf("und, and, sowie, oder, or, plus");
const saysNothing = anyOf(
  "agentur, büro, praxis, studio, kanzlei, institut, dienstleistung*, expert*, spezialist*, service*",
);

/** "Anwältin für Immobilien und Marketing": what follows names clients or subjects. Not so in "Büro für Design". */
const subjects = new RegExp(
  `(?<!${saysNothing} )${anyOf("für, for, über, about")}(?:(?!${and}|${anyOf("als, as")})[^,.;])*(?:(?:, [a-z]+ ?)*${and} [a-z]+ ?(?=$|[,.;]))?`,
  "g",
);

/** Liberal professions raise these flags too. */
const adviceFlags = ["legalServices", "taxAdvice"];

function kindsIn(description: string): Set<KindOfWork> {
  let rest = ownActivities(description.replaceAll("/", ",")).replace(subjects, " ");
  const found = new Set<KindOfWork>();
  for (const kind of kinds) {
    const without = rest.replace(new RegExp(kind.cues, "g"), ";");
    if (without !== rest) found.add(kind);
    rest = without;
  }
  if (licenceFlags(rest).some(({ code }) => !adviceFlags.includes(code))) found.add(regulatedTrade);
  return found;
}

function leaningOf(found: KindOfWork[]): Leaning {
  const sides = new Set(found.map(({ side }) => side));
  if (sides.size <= 1) return found[0]?.side ?? "unknown";
  return sides.has("trade") || sides.has("farming") ? "mixed" : "borderline";
}

/** How § 18 EStG is likely to see the work that a German or English text describes. It decides nothing. */
export function assessProfession(description: string): ProfessionAssessment {
  const found = [...kindsIn(description)];
  const leaning = leaningOf(found);
  return {
    leaning,
    conclusion: conclusions[leaning],
    reasons: found.map(({ code, reason }) => ({ code, message: reason })),
  };
}
