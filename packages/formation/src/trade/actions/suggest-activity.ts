import { verbatim } from "@prokura/core";
import { defineWordingAid } from "../../define-wording-aid";
import { suggestActivity } from "../activity";
import { tradeFlow } from "../flow";
import { activitiesOf, isCompany } from "../particulars";

export const suggestTradeActivity = defineWordingAid({
  wording: {
    id: "trade.suggest_activity",
    label: { de: "Tätigkeit formulieren", en: "Suggest an activity" },
    summary: {
      de: "Eine genaue Tätigkeitsbeschreibung für die Gewerbeanmeldung vorschlagen und auf Erlaubnispflichten hinweisen",
      en: "Suggest a precise activity description for the trade registration and flag licences",
    },
  },
  flow: tradeFlow,
  subject: { de: "Tätigkeit", en: "Activity" },
  saved: (answers) => activitiesOf(answers) || undefined,
  suggest: (description, answers) => suggestActivity(description, isCompany(answers)),
  title: { de: "Vorschläge für die Haupttätigkeit", en: "Wordings for the main activity" },
  button: ({ activity, furtherActivities: further }) => ({
    label: verbatim(activity),
    detail: further ? { de: `Außerdem: ${further}`, en: `Also: ${further}` } : undefined,
    command: { answers: { "business.activity": activity, "business.furtherActivities": further ?? null } },
  }),
});
