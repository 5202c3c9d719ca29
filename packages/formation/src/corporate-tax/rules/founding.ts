import { addMonths, taxOfficeDeadline } from "@prokura/accounts/law";
import { type Day, formatDay, type Note, type Text } from "@prokura/core";
import { landOfOffice } from "../../registrations/identifiers";
import type { CorporateTax } from "../sections";

const inOrder: ["notarisedOn" | "appliedOn" | "registeredOn", Text][] = [
  ["notarisedOn", { de: "Beurkundung", en: "deed" }],
  ["appliedOn", { de: "Anmeldung", en: "application" }],
  ["registeredOn", { de: "Eintragung", en: "entry" }],
];

export function* dateRules({ founding }: CorporateTax): Generator<Note> {
  const events = inOrder.flatMap(([name, words]) => {
    const day = founding[name];
    return day ? { at: `founding.${name}`, words, day } : [];
  });
  for (const [index, { at, words, day }] of events.entries()) {
    const before = events[index - 1];
    if (!before || before.day <= day) continue;
    yield {
      code: "datesOutOfOrder",
      level: "blocks",
      at,
      fixes: [before.at],
      message: {
        de: `Die ${words.de} (${formatDay(day)}) kann nicht vor der ${before.words.de} (${formatDay(before.day)}) liegen. Berichtigen Sie eines der beiden Daten.`,
        en: `The ${words.en} (${formatDay(day)}) cannot come before the ${before.words.en} (${formatDay(before.day)}). Correct one of the two dates.`,
      },
    };
  }
  const { startsOn, notarisedOn } = founding;
  if (startsOn && notarisedOn && startsOn < notarisedOn) {
    yield {
      code: "startBeforeDeed",
      level: "warns",
      at: "founding.startsOn",
      message: {
        de: `Die Gesellschaft gibt es erst seit dem ${formatDay(notarisedOn)}. Geschäfte davor gehören steuerlich den Gründern selbst. Prüfen Sie den Beginn.`,
        en: `The company has existed only since ${formatDay(notarisedOn)}. For tax, business before that is the founders' own. Check the start date.`,
      },
    };
  }
}

/** §§ 137, 138 AO, counted from the deed to be safe. */
export function* deadlineRule({ founding, office }: CorporateTax, today: Day): Generator<Note> {
  if (!founding.notarisedOn) return;
  const { day } = taxOfficeDeadline(founding.notarisedOn, landOfOffice(office.taxOfficeNumber ?? ""));
  const due = formatDay(day);
  yield {
    code: day < today ? "deadlinePassed" : "deadline",
    level: "informs",
    at: "founding.notarisedOn",
    message:
      day < today
        ? {
            de: `Ab der Beurkundung gerechnet, endete die Monatsfrist am ${due}. Der Fragebogen wird auch danach angenommen; reichen Sie ihn bald ein.`,
            en: `Counted from the deed, the month for this questionnaire ended on ${due}. It is still accepted after that; hand it in soon.`,
          }
        : {
            de: `Ab der Beurkundung gerechnet, endet die Monatsfrist für den Fragebogen am ${due}.`,
            en: `Counted from the deed, the month for this questionnaire ends on ${due}.`,
          },
  };
}

/** § 4a (1) EStG, § 240 (2) HGB */
export function* fiscalYearRules({ founding }: CorporateTax): Generator<Note> {
  const { musterprotokoll, fiscalYearFrom: from, notarisedOn } = founding;
  if (musterprotokoll) {
    yield {
      code: "musterprotokollHasCalendarYear",
      level: "blocks",
      at: "founding.fiscalYear",
      fixes: ["founding.musterprotokoll"],
      message: {
        de: "Mit dem Musterprotokoll ist das Wirtschaftsjahr das Kalenderjahr. Ein anderes braucht erst eine Satzungsänderung beim Notar.",
        en: "With the Musterprotokoll, the fiscal year is the calendar year. Any other first needs the articles changed at a notary.",
      },
    };
  }
  if (from?.endsWith("-01-01")) {
    yield {
      code: "fiscalYearIsCalendarYear",
      level: "blocks",
      at: "founding.fiscalYearFrom",
      fixes: ["founding.fiscalYear"],
      message: {
        de: "Ein Wirtschaftsjahr ab dem 1. Januar ist das Kalenderjahr. Wählen Sie dieses, oder nennen Sie einen anderen Beginn.",
        en: "A fiscal year from 1 January is the calendar year. Choose that, or give another first day.",
      },
    };
  } else if (from && notarisedOn && (from < notarisedOn || from > addMonths(notarisedOn, 12))) {
    yield {
      code: "firstFiscalYearOutOfRange",
      level: "warns",
      at: "founding.fiscalYearFrom",
      message: {
        de: `Kein Wirtschaftsjahr dauert länger als zwölf Monate. Das erste volle beginnt also in den zwölf Monaten ab dem ${formatDay(notarisedOn)}. Prüfen Sie das Jahr.`,
        en: `No fiscal year is longer than twelve months, so the first full one begins within twelve months of ${formatDay(notarisedOn)}. Check the year.`,
      },
    };
  }
}
