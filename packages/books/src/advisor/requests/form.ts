import { addDays, type Day, dayOf, type FieldView, field, plainForm, refuse } from "@prokura/core";
import { periodKey } from "../../periods/period";
import { readPeriod } from "../../periods/read-period";
import { paragraphs } from "../../terms/words";

const optional = true;
const daysGiven = 14;

export const requestFields = {
  period: field.text({
    label: { de: "Fehlende Belege aus", en: "Missing receipts from" },
    help: {
      de: "Ein Monat, Quartal oder Jahr. Leer: alle.",
      en: "A month, quarter or year. Leave it empty for all.",
    },
    forModel: "2027-01, 2027-Q1 or 2027. Omit for all missing receipts",
    maxLength: 80,
    optional,
  }),
  others: paragraphs(
    {
      label: { de: "Weitere Unterlagen", en: "Other documents" },
      help: {
        de: "Eine je Zeile, etwa ein Vertrag oder Kontoauszug.",
        en: "One a line, such as a contract or a bank statement.",
      },
      forModel: "Beyond the missing receipts, one a line",
      optional,
    },
    2000,
  ),
  message: paragraphs(
    {
      label: { de: "Ihre Nachricht", en: "Your message" },
      forModel: "The advisor's own words, without greeting",
      optional,
    },
    2000,
  ),
  dueOn: field.date({
    label: { de: "Bis wann", en: "By when" },
    forModel: "In two weeks unless said",
    optional,
  }),
};

const form = plainForm(requestFields);

/** What a draft stores. The receipts are looked up afresh until it is sent. */
export interface RequestDraft {
  period?: string;
  others?: string;
  message?: string;
  dueOn: Day;
}

/** What is left out stays as `before`, and null resets. */
export function readDraft(given: Record<string, unknown>, before?: RequestDraft): RequestDraft {
  const today = dayOf(new Date());
  const { period, others, message, dueOn = addDays(today, daysGiven) } = form.read(given, { ...before });
  if (given.dueOn && dueOn < today) refuse("dueInPast", pastDue, { field: "dueOn" });
  return { period: period && periodKey(readPeriod(period, today)), others, message, dueOn };
}

export const pastDue = {
  de: "Wählen Sie für die Frist einen Tag, der noch nicht vorbei ist.",
  en: "Choose a due date that has not passed yet.",
};

export function viewRequestForm(draft: RequestDraft = readDraft({})): FieldView[] {
  return form.view({ ...draft });
}
