import { field, section } from "@prokura/core";
import { businessId, steuernummer } from "../../registrations/identifiers";
import { updatePerson } from "./edits";

export const earlierHome = section({
  title: { de: "Frühere Wohnung", en: "Earlier home" },
  when: { "person.movedRecently": true },
  update: updatePerson,
  fields: {
    movedOn: field.pastDate({
      label: { de: "Zugezogen am", en: "Moved on" },
      question: { de: "Wann sind Sie umgezogen?", en: "When did you move?" },
      help: {
        de: "Seitdem ist das Finanzamt am neuen Wohnort zuständig.",
        en: "The tax office at your new home has been responsible since then.",
      },
    }),
    ...field.address({
      label: { de: "Frühere Anschrift", en: "Earlier address" },
      question: { de: "Wo haben Sie vorher gewohnt?", en: "Where did you live before?" },
      help: {
        de: "Dort sucht das Finanzamt Ihre Akte.",
        en: "This is where the tax office looks for your file.",
      },
    }),
  },
});

export const taxHistory = section({
  title: { de: "Bisherige Steuernummern", en: "Tax numbers so far" },
  update: updatePerson,
  fields: {
    hasTaxNumber: field.yesNo({
      label: { de: "Schon zur Einkommensteuer erfasst", en: "Has tax number" },
      question: {
        de: "Hatten Sie in den letzten drei Jahren eine Steuernummer für die Einkommensteuer?",
        en: "Have you had a German tax number (Steuernummer) for income tax in the last three years?",
      },
      help: {
        de: "Ja, wenn Sie eine Steuererklärung abgegeben haben, auch zu zweit. Das Finanzamt führt dann die Akte fort.",
        en: "Yes if you have filed a tax return here, alone or jointly. The tax office then continues that file.",
      },
      forModel: "Income tax, last 3 years",
    }),
    taxNumber: steuernummer({
      when: { hasTaxNumber: true },
      placedBy: ["earlierHome.postcode", "person.postcode"],
      label: { de: "Bisherige Steuernummer", en: "Tax number" },
      question: { de: "Wie lautet diese Steuernummer?", en: "What is that tax number?" },
      help: {
        de: "Sie steht oben auf dem Steuerbescheid und nennt zugleich Ihr bisheriges Finanzamt.",
        en: "It is at the top of your tax assessment, and also names your tax office so far.",
      },
      forModel: "Steuernummer",
    }),
    businessId: businessId({
      optional: true,
      label: { de: "Wirtschafts-Identifikationsnummer", en: "W-IdNr" },
      help: {
        de: "Nur wenn Sie aus einer früheren Tätigkeit eine haben, damit keine zweite vergeben wird.",
        en: "Only if you have one from an earlier business, so that no second one is issued.",
      },
    }),
  },
});
