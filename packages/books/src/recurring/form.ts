import { eachLocale, field, formatDay, plainForm, type Text } from "@prokura/core";
import type { Recurrence } from "@prokura/db";

const optional = true;

const rhythms = {
  week: { label: { de: "Wöchentlich", en: "Weekly" }, cues: ["jede Woche", "every week"] },
  month: { label: { de: "Monatlich", en: "Monthly" }, cues: ["jeden Monat", "monatliche", "every month"] },
  quarter: {
    label: { de: "Vierteljährlich", en: "Quarterly" },
    cues: ["Quartal", "quartalsweise", "every quarter"],
  },
  year: {
    label: { de: "Jährlich", en: "Yearly" },
    cues: ["jedes Jahr", "jährliche", "every year", "annually"],
  },
};

export const scheduleForm = plainForm({
  every: field.choice({
    label: { de: "Rhythmus", en: "Rhythm" },
    options: rhythms,
    default: { value: "month" },
  }),
  startsOn: field.date({
    label: { de: "Erster Entwurf am", en: "First draft on" },
    help: {
      de: "Sonst heute, oder einen Zeitraum nach der Vorlage.",
      en: "Otherwise today, or one period after the invoice it repeats.",
    },
    forModel: "Default: today, or one period after the invoice",
    optional,
  }),
  dayOfMonth: field.count({
    label: { de: "Tag im Monat", en: "Day of month" },
    help: { de: "31 ist immer der letzte.", en: "31 is always the last." },
    forModel: "31 for the last",
    max: 31,
    optional,
  }),
  endsOn: field.date({ label: { de: "Kein Entwurf nach dem", en: "No draft after" }, optional }),
  billed: field.choice({
    label: { de: "Abgerechnet wird", en: "Billed" },
    options: {
      ahead: { label: { de: "Im Voraus", en: "In advance" } },
      afterwards: { label: { de: "Im Nachhinein", en: "In arrears" }, cues: ["nachträglich", "rückwirkend"] },
    },
    optional,
  }),
});

/** "Monthly, on day 15, until 31.12.2027" */
export function rhythmOf({
  every,
  dayOfMonth,
  endsOn,
}: Pick<Recurrence, "every" | "dayOfMonth" | "endsOn">): Text {
  const onDay =
    dayOfMonth === 31
      ? { de: "am Monatsletzten", en: "on the last day" }
      : { de: `am ${dayOfMonth}.`, en: `on day ${dayOfMonth}` };
  const until = endsOn ? { de: `bis ${formatDay(endsOn)}`, en: `until ${formatDay(endsOn)}` } : undefined;
  return eachLocale((locale) =>
    [rhythms[every].label[locale], every === "month" && onDay[locale], until?.[locale]]
      .filter(Boolean)
      .join(", "),
  );
}

export function recurrenceTitle(clientName?: string): Text {
  return clientName
    ? { de: `Serienrechnung an ${clientName}`, en: `Recurring invoice to ${clientName}` }
    : { de: "Serienrechnung", en: "Recurring invoice" };
}
