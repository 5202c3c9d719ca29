import { type Field, type FieldDeclaration, field, refuse, typedText } from "@prokura/core";

/** Text, not a number: some courts add letters, such as B in Berlin. */
const written = /^(?:H\.? ?R\.? ?B\.?)?[ :-]*(?:Nr\.? ?)?(\d[\d. ]{0,8}?)[ -]*([A-Z]{1,3})?$/i;

export function hrbNumber(declaration: FieldDeclaration<string>): Field<string> {
  return {
    ...field.text({ help: { de: "Zum Beispiel HRB 12345 B.", en: "Such as HRB 12345 B." }, ...declaration }),
    read(given) {
      const typed = typedText(given);
      const [, digits, suffix] = written.exec(typed) ?? [];
      if (digits) return ["HRB", digits.replace(/\D/g, ""), suffix?.toUpperCase()].filter(Boolean).join(" ");
      refuse(
        "notHrb",
        /^HRA/i.test(typed)
          ? {
              de: "HRA-Nummern haben Personengesellschaften und Kaufleute. Eine GmbH oder UG steht in Abteilung B: HRB.",
              en: "HRA numbers belong to partnerships and sole merchants. A GmbH or UG is in section B: HRB.",
            }
          : {
              de: "Geben Sie nur die Nummer aus der Eintragungsnachricht ein, zum Beispiel HRB 12345.",
              en: "Enter just the number from the court's notice of entry, such as HRB 12345.",
            },
      );
    },
  };
}
