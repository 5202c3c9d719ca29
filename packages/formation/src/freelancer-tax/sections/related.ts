import { type Field, field, list, section, type Text, verbatim } from "@prokura/core";
import { steuernummer, vatId } from "../../registrations/identifiers";
import { updateActivity, updateVat } from "./edits";

// Other businesses that the tax office links this one to.

const findsFile: Text = {
  de: "Wenn bekannt. Das Finanzamt findet die Akte damit schneller.",
  en: "If you know it. It helps the tax office find the file.",
};

const taxNumber = steuernummer({
  optional: true,
  label: { de: "Steuernummer", en: "Tax number" },
  help: findsFile,
});
const vatIdOfOther = vatId({ optional: true, label: { de: "USt-IdNr.", en: "VAT ID" }, help: findsFile });

function nameOfOther(question: Text): Field<string> {
  const help = {
    de: "Mit Rechtsform, so wie das Finanzamt es führt.",
    en: "With its legal form, as the tax office knows it.",
  };
  return field.text({ label: { de: "Name", en: "Name" }, question, help });
}

export const predecessor = section({
  title: { de: "Vorheriges Unternehmen", en: "Previous business" },
  when: { "business.origin": ["moved", "takenOver", "converted"] },
  update: updateActivity,
  fields: {
    changedOn: field.date({
      label: { de: "Stichtag", en: "Changed on" },
      question: {
        de: "Zu welchem Tag wurde oder wird es verlegt, übernommen oder umgewandelt?",
        en: "As of which day is it moved, taken over or converted?",
      },
      help: {
        de: "Ab diesem Tag zählt es zu dieser Anmeldung.",
        en: "From that day it belongs to this registration.",
      },
    }),
    name: nameOfOther({ de: "Wie hieß das Unternehmen bisher?", en: "What was the business called before?" }),
    owner: field.text({
      when: { "business.origin": "takenOver" },
      label: { de: "Vorheriger Inhaber", en: "Owner" },
      question: { de: "Von wem haben Sie es übernommen?", en: "From whom did you take it over?" },
      help: {
        de: "Wer einen Betrieb erwirbt, kann für dessen Steuerschulden haften (§ 75 AO).",
        en: "Whoever acquires a business can be liable for its tax debts (§ 75 AO).",
      },
    }),
    ...field.address({
      label: { de: "Bisherige Anschrift", en: "Address" },
      question: { de: "Wo war es bisher?", en: "What was its address?" },
      help: { de: "Sie führt zum bisherigen Finanzamt.", en: "It leads to its tax office so far." },
    }),
    taxNumber,
    vatId: vatIdOfOther,
  },
});

export const earlierBusinesses = list({
  title: { de: "Frühere Tätigkeiten und Beteiligungen", en: "Earlier businesses and stakes" },
  when: { "business.cases": "earlierBusiness" },
  noun: { de: "Frühere Tätigkeit", en: "Earlier business" },
  addLabel: { de: "Tätigkeit oder Beteiligung hinzufügen", en: "Add a business or stake" },
  maxItems: 10,
  name: ({ activity }) => (activity ? verbatim(activity) : undefined),
  edit: { set: updateActivity },
  fields: {
    activity: field.text({
      label: { de: "Tätigkeit oder Beteiligung", en: "Activity" },
      question: {
        de: "Was war das für eine Tätigkeit oder Beteiligung?",
        en: "What was the business or stake?",
      },
      help: {
        de: "Das Finanzamt prüft, ob sie mit der neuen zusammenhängt.",
        en: "The tax office checks whether it is linked to the new one.",
      },
    }),
    city: field.text({
      label: { de: "Ort", en: "City" },
      help: { de: "Er führt zum damaligen Finanzamt.", en: "It leads to the tax office of that time." },
      maxLength: 100,
    }),
    from: field.pastDate({
      label: { de: "Von", en: "From" },
      question: { de: "Wann hat sie begonnen?", en: "When did it begin?" },
      help: {
        de: "Damit das Finanzamt die Jahre zuordnen kann.",
        en: "So that the tax office knows the years.",
      },
    }),
    until: field.date({
      optional: true,
      label: { de: "Bis", en: "Until" },
      help: { de: "Leer, wenn sie noch besteht.", en: "Leave it empty if it still goes on." },
    }),
    taxNumber,
  },
});

export const group = section({
  title: { de: "Konzern", en: "Group" },
  when: { "business.cases": "group" },
  update: updateActivity,
  fields: {
    name: nameOfOther({
      de: "Welches Unternehmen leitet den Konzern?",
      en: "Which business heads the group?",
    }),
    taxNumber,
    registerEntry: field.text({
      optional: true,
      label: { de: "Registergericht und Nummer", en: "Register entry" },
      help: findsFile,
    }),
  },
});

export const taxGroup = list({
  title: { de: "Organgesellschaften", en: "Companies in your VAT group" },
  when: { "vatStatus.cases": "taxGroup" },
  noun: { de: "Organgesellschaft", en: "Controlled company" },
  addLabel: { de: "Gesellschaft hinzufügen", en: "Add a company" },
  maxItems: 10,
  name: ({ name }) => (name ? verbatim(name) : undefined),
  edit: { set: updateVat },
  fields: {
    name: nameOfOther({
      de: "Welche Gesellschaft ist in Ihr Unternehmen eingegliedert?",
      en: "Which company is integrated into your business?",
    }),
    taxNumber,
    vatId: vatIdOfOther,
  },
});
