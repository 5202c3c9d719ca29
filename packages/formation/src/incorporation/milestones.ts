import { type Day, field, formatDay, plainForm, refuse } from "@prokura/core";
import { hrbNumber } from "./hrb-number";

/** What is recorded of the deed and the entry, by staff or by the founder. */
export const deedFields = {
  notarisedOn: field.pastDate({ label: { de: "Tag der Beurkundung", en: "Date of the deed" } }),
};

export const entryFields = {
  registerCourt: field.text({
    label: { de: "Registergericht", en: "Register court" },
    help: { de: "Zum Beispiel Amtsgericht Dresden.", en: "Such as Amtsgericht Dresden." },
    maxLength: 100,
  }),
  registerNumber: hrbNumber({ label: { de: "HRB-Nummer", en: "HRB number" } }),
  registeredOn: field.pastDate({ label: { de: "Tag der Eintragung", en: "Date of the entry" } }),
};

const closingFields = {
  alsoDone: field.choices({
    optional: true,
    label: { de: "Ebenfalls erledigt", en: "Also done" },
    help: {
      de: "Nur, was Ihnen nachgewiesen ist. Für diese Schritte enden die Erinnerungen.",
      en: "Only what you have proof of. Reminders for these steps end.",
    },
    options: {
      taxOffice: { label: { de: "Finanzamt", en: "Tax office" } },
      tradeOffice: { label: { de: "Gewerbeamt", en: "Trade office" } },
      transparencyRegister: { label: { de: "Transparenzregister", en: "Transparency register" } },
    },
  }),
};

export const milestoneForms = {
  notarised: plainForm(deedFields),
  registered: plainForm(entryFields),
  completed: plainForm(closingFields),
};

/** A case's `passed`, for an incorporation. A key is there once staff have passed that milestone. */
export interface PassedMilestones {
  withNotary?: object;
  notarised?: { notarisedOn: Day };
  deposited?: object;
  registered?: { registerCourt: string; registerNumber: string; registeredOn: Day };
  completed?: { alsoDone?: ("taxOffice" | "tradeOffice" | "transparencyRegister")[] };
}

export function checkEntryDate(notarisedOn: Day | undefined, registeredOn: Day | null | undefined): void {
  if (!notarisedOn || !registeredOn || registeredOn >= notarisedOn) return;
  const deed = formatDay(notarisedOn);
  const message = {
    de: `Die Eintragung kann nicht vor der Beurkundung am ${deed} liegen.`,
    en: `The entry cannot be earlier than the deed of ${deed}.`,
  };
  refuse("entryBeforeDeed", message, { field: "registeredOn" });
}
