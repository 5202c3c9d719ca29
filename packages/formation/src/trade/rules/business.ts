import { type Note, sameWords, verbatim } from "@prokura/core";
import { poBoxRule } from "../../incorporation/rules/company";
import { checkName } from "../../law/company-name";
import { findMarks, tidy } from "../../law/name-suffix";
import { checkActivity, doubtsThatDue, suggestActivity } from "../activity";
import { activitiesOf, isCompany } from "../particulars";
import type { Place, Trade } from "../sections";

export function* basicRules({ basics: { legalForm, name, tradingName, reason } }: Trade): Generator<Note> {
  if (legalForm === "soleTrader") {
    for (const [field, text = ""] of Object.entries({ name, tradingName })) {
      if (!findMarks(tidy(text)).some(({ kind }) => kind === "ug" || kind === "gmbh")) continue;
      yield {
        code: "nameOfCompany",
        level: "blocks",
        at: `basics.${field}`,
        fixes: ["basics.legalForm"],
        message: {
          de: "Ein Einzelunternehmen darf sich nicht GmbH oder UG nennen. Ändern Sie den Namen oder die Rechtsform.",
          en: "A sole trader may not be called a GmbH or UG. Change the name or the legal form.",
        },
      };
    }
  } else if (legalForm && name) {
    // Whether the name is a good one is the register court's business, and settled by now.
    const finding = checkName(name, legalForm).findings.find(({ code }) => code === "onlySuffix");
    if (finding) yield { code: finding.code, level: "blocks", at: "basics.name", message: finding.message };
  }
  if (reason === "partnerJoined") {
    yield {
      code: "partnershipNotCovered",
      level: "warns",
      at: "basics.reason",
      message: {
        de: "Bei einer Personengesellschaft gehören deren Name und die weiteren Gesellschafter in Feld 1 und ihre Zahl in Feld 12. Das fragen wir nicht ab: Ergänzen Sie es bei der Abgabe.",
        en: "For a partnership, its name and the other partners belong in field 1, and their number in field 12. We do not ask for these: add them when you hand it in.",
      },
    };
  }
}

export function* activityRules(answers: Trade): Generator<Note> {
  const { activity, furtherActivities } = answers.business;
  if (!activity) return;
  const at = "business.activity";
  const faults = checkActivity(activity);
  for (const warning of [...faults, ...doubtsThatDue(activitiesOf(answers), isCompany(answers))])
    yield { ...warning, level: "warns", at };
  for (const warning of checkActivity(furtherActivities ?? ""))
    yield { ...warning, level: "warns", at: "business.furtherActivities" };

  const [offer, another] = faults.length > 0 ? suggestActivity(activity, isCompany(answers)).wordings : [];
  if (!offer) return;
  const value = another ? `${offer.activity}; ${offer.furtherActivities}` : offer.activity;
  yield {
    code: "activityWording",
    level: "suggests",
    at,
    message: { de: "So ist es beim Gewerbeamt üblich:", en: "As a trade office usually has it:" },
    choices: [{ value, label: verbatim(value) }],
  };
}

export function* staffRule({ business: { fullTime, partTime } }: Trade): Generator<Note> {
  if (fullTime !== 0 || partTime !== 0) return;
  yield {
    code: "staffOfNone",
    level: "blocks",
    at: "business.fullTime",
    fixes: ["business.partTime", "business.hasStaff"],
    message: {
      de: "Sie haben Mitarbeitende angegeben, aber 0 in Vollzeit und 0 in Teilzeit. Tragen Sie die Zahl ein oder antworten Sie oben mit Nein.",
      en: "You said that there is staff, but gave 0 full-time and 0 part-time. Enter the number, or answer No above.",
    },
  };
}

function isSamePlace(one: Place, other: Place): boolean {
  if (!one.street || !other.street || !one.postcode) return false;
  return one.postcode === other.postcode && sameWords(one.street, other.street);
}

export function* placeRules({ premises, headOffice, formerPremises }: Trade): Generator<Note> {
  yield* poBoxRule(premises.street, "premises.street");
  if (isSamePlace(premises, headOffice)) {
    yield {
      code: "branchAtHeadOffice",
      level: "blocks",
      at: "premises.street",
      fixes: ["headOffice.street", "business.establishment"],
      message: {
        de: "Betriebsstätte und Hauptniederlassung haben dieselbe Anschrift. Geben Sie als Betriebsstätte den Standort an, den Sie anmelden.",
        en: "The premises and the head office have the same address. As the premises, give the location that you are registering.",
      },
    };
  }
  if (isSamePlace(premises, formerPremises)) {
    yield {
      code: "movedToSamePlace",
      level: "blocks",
      at: "premises.street",
      fixes: ["formerPremises.street", "basics.reason"],
      message: {
        de: "Die neue und die frühere Betriebsstätte haben dieselbe Anschrift. Geben Sie als Betriebsstätte die neue an.",
        en: "The new and the former premises have the same address. As the premises, give the new one.",
      },
    };
  } else if (premises.city && formerPremises.city && sameWords(premises.city, formerPremises.city)) {
    yield {
      code: "movedWithinTown",
      level: "warns",
      at: "formerPremises.city",
      message: {
        de: "Ein Umzug innerhalb eines Meldebezirks ist eine Ummeldung (GewA 2), keine Anmeldung. Fragen Sie das Gewerbeamt, welches Formular es erwartet.",
        en: "A move within one district is a change of registration (GewA 2), not a new one. Ask the trade office which form it expects.",
      },
    };
  }
}
