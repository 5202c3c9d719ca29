import {
  addDays,
  type Context,
  type Day,
  dayOf,
  type Field,
  field,
  parseDay,
  plainForm,
  refuse,
  typedText,
} from "@prokura/core";
import { roadmapDetails } from "@prokura/db";
import { eq } from "drizzle-orm";
import { type Land, laender } from "../law/laender";

const twoYears = 731;

const businessStartsOn: Field<Day> = {
  ...field.pastDate({
    optional: true,
    label: { de: "Beginn der Geschäftstätigkeit", en: "Start of business" },
    help: {
      de: "Auch ein geplanter Tag. Ab ihm laufen die Fristen für Gewerbeamt und Unfallversicherung.",
      en: "A planned day will do. The deadlines for the trade office and the accident insurer run from it.",
    },
  }),
  read(given) {
    const today = dayOf(new Date());
    const day = parseDay(typedText(given), today);
    if (day >= addDays(today, -twoYears) && day <= addDays(today, twoYears)) return day;
    refuse("dateOutOfRange", {
      de: "Prüfen Sie das Jahr: Der Beginn darf höchstens zwei Jahre vor oder nach heute liegen.",
      en: "Check the year: the start must be within two years of today.",
    });
  },
};

const land = field.choice({
  optional: true,
  label: { de: "Bundesland des Finanzamts", en: "Land of the tax office" },
  help: {
    de: "Seine Feiertage können eine Frist verlängern.",
    en: "Its public holidays can extend a deadline.",
  },
  options: Object.fromEntries(Object.entries(laender).map(([code, label]) => [code, { label }])),
});

export const detailsForm = plainForm({ businessStartsOn, land });

export type Details = { businessStartsOn?: Day; land?: Land };

export async function loadDetails({ tx }: Context, recordId: string): Promise<Details> {
  const [row] = await tx.select().from(roadmapDetails).where(eq(roadmapDetails.recordId, recordId));
  return { businessStartsOn: row?.businessStartsOn ?? undefined, land: (row?.land as Land) ?? undefined };
}
