import { accidentInsurerDeadline, taxOfficeDeadline } from "@prokura/accounts/law";
import { type Day, eachLocale, formatDay, type Text } from "@prokura/core";
import { laender } from "../law/laender";
import { factsOf, isVouchedFor } from "./columns";
import type { Situation } from "./situation";
import type { StepId } from "./view";

/** Something that the law asks for by a certain time. */
export interface Duty {
  /** Lasting: calendar entries and reminders are known by it. */
  id: StepId | "taxOfficeEntry" | "accidentInsurer";
  /** The step that settles it. */
  step: StepId;
  title: Text;
  /** Absent while the day that it runs from is unknown, and where the law names no day. */
  day?: Day;
  rule: Text;
  /** Staff or a person have vouched that it is done. */
  isSettled: boolean;
}

export function sentences(...parts: (Text | false | undefined)[]): Text {
  return eachLocale((locale) => parts.flatMap((part) => (part ? [part[locale]] : [])).join(" "));
}

export function dutiesOf(situation: Situation): Duty[] {
  const { notarisedOn, registeredOn } = factsOf(situation);
  const start = situation.details.businessStartsOn;
  const askForStart = !start && {
    de: "Geben Sie den Beginn der Geschäftstätigkeit an, dann steht hier der Tag.",
    en: "Enter the start of business to see the day.",
  };
  const duty = (id: Duty["id"], step: StepId, since?: Day): Pick<Duty, "id" | "step" | "isSettled"> => ({
    id,
    step,
    isSettled: isVouchedFor(situation, step, since),
  });
  const ofEntry: Duty = {
    ...duty("taxOfficeEntry", "taxOffice", registeredOn),
    title: { de: "Eintragung dem Finanzamt mitteilen", en: "Tell the tax office of the register entry" },
    ...taxMonth(situation, registeredOn, {
      de: "Mit der Eintragung läuft noch einmal ein Monat (§ 137 AO).",
      en: "Another month runs from the register entry (§ 137 AO).",
    }),
  };
  return [
    {
      ...duty("taxOffice", "taxOffice"),
      title: { de: "Gründung dem Finanzamt melden", en: "Register with the tax office" },
      ...taxMonth(situation, notarisedOn, {
        de: "Ein Monat ab der Gründung (§§ 137, 138 AO). Wir zählen vorsichtshalber ab der Beurkundung; diese Lesart ist nicht geprüft.",
        en: "One month from the founding (§§ 137, 138 AO). To be safe we count from the deed; this reading is unverified.",
      }),
    },
    ...(registeredOn ? [ofEntry] : []),
    {
      ...duty("tradeOffice", "tradeOffice"),
      title: { de: "Gewerbe anmelden", en: "Register the trade" },
      day: start,
      rule: sentences(
        {
          de: "Mit dem Beginn der Tätigkeit, ohne Schonfrist (§ 14 GewO). Fällt er auf ein Wochenende oder einen Feiertag, melden Sie vorher an.",
          en: "When the business starts, with no grace period (§ 14 GewO). If that is a weekend or a holiday, register beforehand.",
        },
        askForStart,
      ),
    },
    {
      ...duty("accidentInsurer", "tradeOffice"),
      title: { de: "Bei der Unfallversicherung anmelden", en: "Register with the accident insurer" },
      day: start && accidentInsurerDeadline(start),
      rule: sentences(
        {
          de: "Eine Woche ab dem Beginn der Tätigkeit, auch ohne Beschäftigte (§ 192 SGB VII). Eine Gewerbeanmeldung in dieser Woche genügt. Vorsichtshalber verlängern wir nicht um Wochenenden und Feiertage.",
          en: "One week from the start of business, even without staff (§ 192 SGB VII). Registering the trade within that week is enough. To be safe, we do not extend it for weekends or holidays.",
        },
        askForStart,
      ),
    },
    {
      ...duty("transparencyRegister", "transparencyRegister"),
      title: { de: "Wirtschaftlich Berechtigte melden", en: "Report the beneficial owners" },
      rule: {
        de: "Unverzüglich; das Gesetz nennt keinen Tag (§ 20 GwG). Üblich ist gleich nach der Eintragung, was wir nicht geprüft haben.",
        en: "Without undue delay; the law names no day (§ 20 GwG). Right after the register entry is usual, though we have not verified that.",
      },
    },
  ];
}

export type DatedDuty = Duty & { day: Day };

/** What the calendar holds and the reminders are about. */
export function pendingDuties(situation: Situation): DatedDuty[] {
  return dutiesOf(situation).filter((duty): duty is DatedDuty => duty.day !== undefined && !duty.isSettled);
}

function taxMonth(situation: Situation, event: Day | undefined, rule: Text): Pick<Duty, "day" | "rule"> {
  if (!event) return { rule };
  const { day, moved } = taxOfficeDeadline(event, situation.land);
  const why = moved && {
    de: `Der ${formatDay(moved.from)} ist kein Werktag (${moved.because.de}), daher gilt der nächste (§ 108 Abs. 3 AO).`,
    en: `${formatDay(moved.from)} is not a working day (${moved.because.en}), so the next one counts (§ 108 (3) AO).`,
  };
  return { day, rule: sentences(rule, why, holidaysCounted(situation)) };
}

function holidaysCounted({ land, details }: Situation): Text {
  if (!land) {
    return {
      de: "Ohne Bundesland zählen nur bundesweite Feiertage; der Tag ist also eher zu früh als zu spät.",
      en: "Without the Land only nationwide holidays count, so the day is early rather than late.",
    };
  }
  const { de, en } = laender[land];
  return {
    de: `Es zählen die landesweiten Feiertage (${de}${details.land ? "" : ", nach der Postleitzahl"}).`,
    en: `Holidays throughout ${en} count${details.land ? "" : ", going by the postcode"}.`,
  };
}
