import { field, section } from "@prokura/core";
import { updateActivity } from "./edits";

const entered = { status: "entered" };

export const register = section({
  title: { de: "Handelsregister", en: "Commercial register" },
  when: { "business.cases": "commercialRegister" },
  update: updateActivity,
  fields: {
    status: field.choice({
      label: { de: "Stand der Eintragung", en: "Status" },
      question: { de: "Wie weit ist die Eintragung?", en: "How far has the entry got?" },
      help: {
        de: "Mit der Eintragung gelten die Buchführungsregeln für Kaufleute.",
        en: "The bookkeeping rules for merchants apply once you are entered.",
      },
      options: {
        planned: { label: { de: "Geplant", en: "Planned" } },
        applied: { label: { de: "Angemeldet", en: "Applied" }, cues: ["beantragt"] },
        entered: { label: { de: "Eingetragen", en: "Entered" }, cues: ["registered"] },
      },
    }),
    appliedOn: field.pastDate({
      when: { status: "applied" },
      label: { de: "Angemeldet am", en: "Applied on" },
      help: {
        de: "Daran sieht das Finanzamt, wann mit der Eintragung zu rechnen ist.",
        en: "It shows the tax office when to expect the entry.",
      },
    }),
    enteredOn: field.pastDate({
      when: entered,
      label: { de: "Eingetragen am", en: "Entered on" },
      help: {
        de: "Spätestens seit diesem Tag gilt Handelsrecht.",
        en: "Commercial law applies from that day at the latest.",
      },
    }),
    court: field.text({
      when: entered,
      label: { de: "Registergericht", en: "Court" },
      help: {
        de: "Die Nummer ist nur mit ihrem Gericht eindeutig, etwa Amtsgericht Dresden.",
        en: "The number is unique only with its court, such as Amtsgericht Dresden.",
      },
      maxLength: 100,
    }),
    number: field.text({
      when: entered,
      label: { de: "Registernummer", en: "Number" },
      help: {
        de: "Damit ruft das Finanzamt den Eintrag ab, etwa HRA 12345.",
        en: "The tax office looks up the entry by it, such as HRA 12345.",
      },
      maxLength: 20,
    }),
  },
});
