import { addDays, type Day, dayOf, formatDay } from "../../calendar";
import { refuse } from "../../refusal";
import { type Text, verbatim } from "../../text";
import { type Field, type FieldDeclaration, typedText } from "../field";
import { findDay, parseDay } from "../parse/day";

export function pastDate(declaration: FieldDeclaration<Day>): Field<Day> {
  return dateWithin(declaration, 0, {
    de: "Prüfen Sie das Jahr: Das Datum muss zwischen 1900 und heute liegen.",
    en: "Check the year: the date must be between 1900 and today.",
  });
}

/** A day that may still lie ahead. */
export function date(declaration: FieldDeclaration<Day>): Field<Day> {
  return dateWithin(declaration, 731, {
    de: "Prüfen Sie das Jahr: Das Datum darf nicht vor 1900 und höchstens zwei Jahre in der Zukunft liegen.",
    en: "Check the year: the date cannot be before 1900 or more than two years ahead.",
  });
}

function dateWithin(declaration: FieldDeclaration<Day>, daysAhead: number, outOfRange: Text): Field<Day> {
  return {
    ...declaration,
    control: "date",
    schema: { type: "string", format: "date" },
    find: findDay,
    show: (day) => verbatim(formatDay(day)),
    edit: formatDay,
    read(given) {
      const latest = addDays(dayOf(new Date()), daysAhead);
      const day = parseDay(typedText(given), latest);
      return day >= "1900" && day <= latest ? day : refuse("dateOutOfRange", outOfRange);
    },
  };
}
