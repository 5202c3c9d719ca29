import { type FieldView, type Option, pickField, type Text } from "@prokura/core";
import { type StepId, stepIds } from "./view";

const options = {
  notary: {
    label: { de: "Notartermin", en: "Notary appointment" },
    cues: ["notar", "beurkund", "urkunde", "deed"],
  },
  bankAccount: { label: { de: "Geschäftskonto", en: "Bank account" }, cues: ["konto", "bank"] },
  deposit: {
    label: { de: "Einzahlung des Kapitals", en: "Capital deposit" },
    cues: ["kapital", "capital", "einlage", "einzahl", "eingezahlt", "deposit", "contribution"],
  },
  register: {
    label: { de: "Handelsregister", en: "Commercial register" },
    cues: ["handelsregister", "commercial register", "hrb", "eingetragen", "eintragung", "register entry"],
  },
  taxOffice: { label: { de: "Finanzamt", en: "Tax office" }, cues: ["finanzamt", "tax office"] },
  tradeOffice: { label: { de: "Gewerbeamt", en: "Trade office" }, cues: ["gewerbe", "trade"] },
  transparencyRegister: {
    label: { de: "Transparenzregister", en: "Transparency register" },
    cues: ["transparen", "berechtigte", "beneficial"],
  },
} satisfies Record<StepId, Omit<Option, "value">>;

const label = { de: "Schritt", en: "Step" };

export function titleOf(step: StepId): Text {
  return options[step].label;
}

/** The control for an action's `step`. */
export function pickStep(among: readonly StepId[] = stepIds): FieldView {
  const offered = among.map((value) => ({ value, ...options[value] }));
  return pickField("step", label, offered, null);
}
