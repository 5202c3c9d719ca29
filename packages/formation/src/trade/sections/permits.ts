import { type Condition, type Field, field, section, type Text } from "@prokura/core";
import { updateBusiness } from "./edits";

/** The form asks the same of a licence, a Handwerkskarte and a residence title: is it there, since when, from whom. */
export const possession = {
  notNeeded: {
    label: { de: "Nicht nötig", en: "Not needed" },
    help: { de: "Das Feld des Formulars bleibt leer.", en: "The form's field stays empty." },
    cues: ["keine nötig", "brauche ich nicht", "nicht erforderlich", "not required"],
  },
  held: {
    label: { de: "Liegt vor", en: "Held" },
    help: { de: "Legen Sie eine Kopie bei.", en: "Enclose a copy." },
    cues: ["vorhanden", "habe ich"],
  },
  notYet: {
    label: { de: "Noch nicht", en: "Not yet" },
    help: {
      de: "Nötig, aber nicht erteilt. Anmelden können Sie schon, beginnen noch nicht.",
      en: "Needed, but not granted. You can register already, but not start.",
    },
    cues: ["beantragt", "applied for"],
  },
};

const asPrinted = {
  de: "Wie auf dem Dokument. Das Amt prüft es damit nach.",
  en: "As on the document. The office uses this to verify it.",
};

export function issuedOn(when: Condition, label: Text): Field<string> {
  return field.pastDate({ when, label, help: asPrinted });
}

export function issuedBy(when: Condition, label: Text): Field<string> {
  return field.text({ when, label, help: asPrinted });
}

export const permits = section({
  title: { de: "Erlaubnisse", en: "Licences" },
  update: updateBusiness,
  fields: {
    licence: field.choice({
      label: { de: "Erlaubnis", en: "Licence" },
      question: {
        de: "Braucht die Tätigkeit eine Erlaubnis, und liegt sie vor?",
        en: "Does the activity need a licence, and do you hold it?",
      },
      help: {
        de: "Die meisten brauchen keine; Makler, Bewachung, Taxi oder Alkoholausschank etwa schon. Die Anmeldung ersetzt sie nicht.",
        en: "Most need none; estate agents, security, taxis or serving alcohol do, for example. Registering does not replace it.",
      },
      forModel: "Ask; never assume",
      cues: ["genehmigung", "konzession", "license", "permit"],
      options: possession,
    }),
    licenceDate: issuedOn({ licence: "held" }, { de: "Datum der Erlaubnis", en: "Licence date" }),
    licenceAuthority: issuedBy({ licence: "held" }, { de: "Erteilende Behörde", en: "Licence authority" }),
    craftCard: field.choice({
      when: { "business.sectors": "craft" },
      label: { de: "Handwerkskarte", en: "Craft card" },
      question: {
        de: "Braucht das Handwerk eine Handwerkskarte, und liegt sie vor?",
        en: "Does the craft need a Handwerkskarte, and do you hold it?",
      },
      help: {
        de: "Nur für zulassungspflichtige Handwerke (Anlage A der Handwerksordnung). Sie belegt den Eintrag in die Handwerksrolle.",
        en: "Only for regulated crafts (Anlage A of the crafts code). The Handwerkskarte proves the entry on the crafts roll.",
      },
      cues: ["handwerksrolle"],
      options: possession,
    }),
    craftCardDate: issuedOn({ craftCard: "held" }, { de: "Datum der Handwerkskarte", en: "Craft card date" }),
    craftChamber: issuedBy({ craftCard: "held" }, { de: "Handwerkskammer", en: "Craft chamber" }),
  },
});
