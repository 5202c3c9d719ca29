import { field, type Text } from "@prokura/core";
import { religion } from "./religion";

/** What the form asks of the owner and the spouse alike. Its type is inferred, as that of the answers derives from it. */
export function identityFields(ask: Record<"name" | "birthDate" | "occupation" | "religion", Text>) {
  return {
    ...field.personName({ question: ask.name }),
    salutation: field.choice({
      label: { de: "Anrede", en: "Salutation" },
      help: { de: "Für die Briefe des Finanzamts.", en: "For the tax office's letters." },
      forModel: "Never guess",
      options: {
        ms: { label: { de: "Frau", en: "Ms" }, cues: ["mrs"] },
        mr: { label: { de: "Herr", en: "Mr" } },
        none: { label: { de: "Keine", en: "None" }, cues: ["ohne"] },
      },
    }),
    birthName: field.text({
      optional: true,
      label: { de: "Geburtsname", en: "Birth name" },
      help: {
        de: "Nur wenn er abweicht. Das Finanzamt findet damit ältere Akten.",
        en: "Only if it differs. It helps the tax office find older files.",
      },
      cues: ["maiden name", "mädchenname"],
      maxLength: 100,
    }),
    birthDate: field.pastDate({
      label: { de: "Geburtsdatum", en: "Birth date" },
      question: ask.birthDate,
      help: {
        de: "Das Finanzamt gleicht es mit der IdNr. ab. Zum Beispiel 31.12.1990",
        en: "The tax office checks it against the tax ID. For example 31.12.1990",
      },
      cues: ["geburtstag", "birthday", "date of birth"],
    }),
    occupation: field.text({
      label: { de: "Ausgeübter Beruf", en: "Occupation" },
      question: ask.occupation,
      help: {
        de: "Ein deutsches Wort genügt, etwa Übersetzerin oder Student. Es zeigt, mit welchen Einkünften zu rechnen ist.",
        en: "One German word will do, such as Übersetzerin or Student. It shows which kinds of income to expect.",
      },
      cues: ["beruf", "job"],
      maxLength: 100,
    }),
    religion: religion(ask.religion),
  };
}
