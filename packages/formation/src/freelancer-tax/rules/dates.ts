import { addMonths } from "@prokura/accounts/law";
import { type Day, formatDay, type Note, type Text } from "@prokura/core";
import type { FreelancerTax } from "../sections";

type Dated = [path: string, day: Day | undefined];

function* notBefore([at, day]: Dated, [other, earliest]: Dated, what: Text): Generator<Note> {
  if (!day || !earliest || day >= earliest) return;
  yield {
    code: "datesOutOfOrder",
    level: "blocks",
    at,
    fixes: [other],
    message: {
      de: `Der ${formatDay(day)} liegt vor ${what.de} (${formatDay(earliest)}). Berichtigen Sie eines der beiden Daten.`,
      en: `${formatDay(day)} is before ${what.en} (${formatDay(earliest)}). Correct one of the two dates.`,
    },
  };
}

export function* dateRules(answers: FreelancerTax, today: Day): Generator<Note> {
  const { work, person, spouse, earlierHome, earlierBusinesses } = answers;
  const married: Dated = ["person.maritalStatusSince", person.maritalStatusSince];
  const inLifetime: Dated[] = [
    ["work.startsOn", work.startsOn],
    married,
    ["earlierHome.movedOn", earlierHome.movedOn],
  ];
  for (const dated of inLifetime) {
    yield* notBefore(dated, ["person.birthDate", person.birthDate], { de: "Ihrer Geburt", en: "your birth" });
  }
  yield* notBefore(married, ["spouse.birthDate", spouse.birthDate], {
    de: "der Geburt Ihres Partners",
    en: "your spouse's birth",
  });
  for (const { id, from, until } of earlierBusinesses) {
    const at = `earlierBusinesses.${id}`;
    yield* notBefore([`${at}.until`, until], [`${at}.from`, from], { de: "dem Beginn", en: "its start" });
  }

  if (person.birthDate && addMonths(person.birthDate, 18 * 12) > (work.startsOn ?? today)) {
    yield {
      code: "minor",
      level: "warns",
      at: "person.birthDate",
      message: {
        de: "Beim Beginn sind Sie noch nicht 18. Für ein eigenes Geschäft brauchen Sie dann die Ermächtigung Ihrer Eltern und die Genehmigung des Familiengerichts (§ 112 BGB).",
        en: "You are under 18 at the start. To run a business you then need your parents' authority and the family court's approval (§ 112 BGB).",
      },
    };
  }
  if (earlierHome.movedOn && addMonths(earlierHome.movedOn, 12) < today) {
    yield {
      code: "moveLongAgo",
      level: "informs",
      at: "earlierHome.movedOn",
      fixes: ["person.movedRecently"],
      message: {
        de: "Das ist über zwölf Monate her. Diesen Umzug brauchen Sie nicht anzugeben.",
        en: "That was more than twelve months ago. You need not state this move.",
      },
    };
  }
}
