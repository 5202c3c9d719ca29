import { type Day, formatDay, type Note } from "@prokura/core";
import { licenceFlags } from "../../law/licence-flags";
import { assessProfession, type Leaning, taxOfficeDecides } from "../../law/professions";
import { joined } from "../../registrations/tax";
import { accidentInsurerText, deadlineOf, deadlineText, tradeOfficeText } from "../duties";
import type { FreelancerTax } from "../sections";

const doubtedBy: Record<"freelancer" | "soleTrader", Leaning[]> = {
  freelancer: ["trade", "mixed", "farming"],
  soleTrader: ["liberal", "farming"],
};

/** Shown as soon as the activity is known, and so before the choice. */
export function* professionRules({ work: { activity, legalForm } }: FreelancerTax): Generator<Note> {
  if (!activity) return;
  for (const { code, message } of licenceFlags(activity))
    yield { code, level: "warns", at: "work.activity", message };

  const { leaning, conclusion, reasons } = assessProfession(activity);
  if (leaning === "unknown") return;
  const at = "work.legalForm";
  const assessment = [conclusion, ...reasons.map(({ message }) => message), taxOfficeDecides];
  if (!legalForm || !doubtedBy[legalForm].includes(leaning)) {
    yield { code: `profession.${leaning}`, level: "informs", at, message: joined(...assessment) };
    return;
  }
  const chosen =
    legalForm === "freelancer"
      ? {
          de: `Sie melden „${activity}“ als freien Beruf an.`,
          en: `You are registering “${activity}” as a liberal profession.`,
        }
      : {
          de: `Sie melden „${activity}“ als Gewerbe an.`,
          en: `You are registering “${activity}” as a trade.`,
        };
  yield { code: "choiceInDoubt", level: "warns", at, message: joined(chosen, ...assessment) };
}

export function* dutyRules(answers: FreelancerTax, today: Day): Generator<Note> {
  const { legalForm, startsOn } = answers.work;
  if (legalForm === "soleTrader") {
    yield { code: "tradeRegistrationDue", level: "informs", at: "work.legalForm", message: tradeOfficeText };
  }
  if (!startsOn) return;
  const at = "work.startsOn";
  const deadline = deadlineOf(startsOn, answers);
  if (today <= deadline.day) {
    yield { code: `dueOn.${deadline.day}`, level: "informs", at, message: deadlineText(deadline) };
  } else {
    const day = formatDay(deadline.day);
    yield {
      code: "deadlinePassed",
      level: "warns",
      at,
      message: {
        de: `Die Monatsfrist für den Fragebogen endete am ${day} (§ 138 Abs. 4 AO). Das Finanzamt nimmt ihn auch danach an. Bleiben Sie beim wahren Datum.`,
        en: `The month for this questionnaire ended on ${day} (§ 138 (4) AO). The tax office still takes it afterwards. Keep to the true date.`,
      },
    };
  }
  if (legalForm) {
    const message = accidentInsurerText(startsOn, legalForm);
    yield { code: `accidentInsurer.${legalForm}`, level: "informs", at, message };
  }
}
