import { accidentInsurerDeadline, type TaxDeadline, taxOfficeDeadline } from "@prokura/accounts/law";
import { type Day, eachLocale, formatDay, type Report, type Text } from "@prokura/core";
import { landOfOffice, landOfPostcode } from "../registrations/identifiers";
import type { FreelancerTax } from "./sections";

/** The holidays are those at the tax office, which is near home until one is chosen. */
export function deadlineOf(startsOn: Day, { office, person }: FreelancerTax): TaxDeadline {
  const atHome = person.country === "DE" ? landOfPostcode(person.postcode ?? "") : undefined;
  return taxOfficeDeadline(startsOn, landOfOffice(office.taxOfficeNumber ?? "") ?? atHome);
}

export function deadlineText({ day, moved }: TaxDeadline): Text {
  const due = {
    de: `Der Fragebogen muss bis zum ${formatDay(day)} beim Finanzamt sein, einen Monat nach dem Beginn (§ 138 Abs. 4 AO).`,
    en: `The tax office must have this questionnaire by ${formatDay(day)}, a month after the start (§ 138 (4) AO).`,
  };
  if (!moved) return due;
  const noWorkingDay = {
    de: `Der ${formatDay(moved.from)} ist kein Werktag`,
    en: `${formatDay(moved.from)} is not a working day`,
  };
  return eachLocale((locale) => `${due[locale]} ${noWorkingDay[locale]} (${moved.because[locale]}).`);
}

export const tradeOfficeText: Text = {
  de: "Für ein Gewerbe ist mit dem Beginn auch die Gewerbeanmeldung fällig (§ 14 GewO). Dieser Fragebogen ersetzt sie nicht; Ihre Angaben übernehmen wir dorthin.",
  en: "A trade also needs a trade registration (Gewerbeanmeldung), due when it starts (§ 14 GewO). This questionnaire does not replace it; we carry your answers over to it.",
};

export function accidentInsurerText(startsOn: Day, legalForm: FreelancerTax["work"]["legalForm"]): Text {
  const day = formatDay(accidentInsurerDeadline(startsOn));
  const how =
    legalForm === "soleTrader"
      ? {
          de: "Eine Gewerbeanmeldung bis dahin genügt dafür.",
          en: "A trade registration by then counts as that.",
        }
      : {
          de: "Freiberufler tun das selbst, etwa über dguv.de.",
          en: "Freelancers do that themselves, for instance at dguv.de.",
        };
  return {
    de: `Die Meldung bei der gesetzlichen Unfallversicherung ist binnen einer Woche fällig, zum ${day}, auch ohne Beschäftigte (§ 192 SGB VII). ${how.de}`,
    en: `Notice to the statutory accident insurer is due within a week, by ${day}, even without staff (§ 192 SGB VII). ${how.en}`,
  };
}

export function dutyReports(answers: FreelancerTax): Report[] {
  const { startsOn, legalForm } = answers.work;
  if (!startsOn || !legalForm) return [];
  const remarks = [
    deadlineText(deadlineOf(startsOn, answers)),
    ...(legalForm === "soleTrader" ? [tradeOfficeText] : []),
    accidentInsurerText(startsOn, legalForm),
  ];
  return [{ title: { de: "Ihre Fristen", en: "Your deadlines" }, remarks }];
}
