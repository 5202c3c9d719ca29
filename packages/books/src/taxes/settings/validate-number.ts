import { defineAction, field, plainForm, type Text, verbatim } from "@prokura/core";
import { z } from "zod";
import { readNumberToCheck } from "../../sentences/tax-settings";
import { type Judgement, judgeNumber, type NumberKind } from "./judge-number";

const form = plainForm({
  number: field.text({
    label: { de: "Steuernummer, USt-IdNr. oder IdNr.", en: "Tax number, VAT ID or personal tax ID" },
    maxLength: 80,
  }),
});

const kinds: Record<NumberKind, Text> = {
  steuernummer: { de: "Steuernummer", en: "Tax number (Steuernummer)" },
  taxId: { de: "Persönliche Steuer-ID (IdNr.)", en: "Personal tax ID (IdNr.)" },
  vatId: { de: "USt-IdNr.", en: "VAT ID" },
  businessId: { de: "Wirtschafts-Identifikationsnummer", en: "Business ID (W-IdNr.)" },
};

function titleOf({ verdict, hasCheckDigit }: Judgement): Text {
  if (verdict === "malformed")
    return { de: "Diese Nummer kann nicht stimmen", en: "This number cannot be right" };
  if (verdict === "needsLand")
    return { de: "Das hängt vom Bundesland ab", en: "That depends on the federal state" };
  return hasCheckDigit
    ? { de: "Form und Prüfziffer stimmen", en: "Form and check digit are right" }
    : {
        de: "Die Form stimmt; die Prüfziffer ist nicht geprüft",
        en: "The form is right; the check digit was not tested",
      };
}

const noRegister = {
  de: "Prokura prüft nur die Form und fragt kein Register ab. Ob die Nummer vergeben ist und an wen, bleibt offen.",
  en: "Prokura checks the form alone and asks no register. Whether the number was issued, and to whom, remains open.",
};
const whoConfirms = {
  de: "Eine ausländische USt-IdNr. bestätigt das Bundeszentralamt für Steuern (§ 18e UStG).",
  en: "The Federal Central Tax Office confirms a foreign VAT ID (§ 18e UStG).",
};
const whichLand = {
  de: "Die Prüfziffer passt nur, wenn die Nummer aus einem der genannten Länder stammt.",
  en: "The check digit fits only if the number is from a state named here.",
};

export const validateNumber = defineAction({
  id: "tax.validate_number",
  label: { de: "Steuernummer prüfen", en: "Check a tax number" },
  summary: {
    de: "Eine Steuernummer, USt-IdNr. oder Steuer-ID auf Gültigkeit prüfen",
    en: "Check whether a tax number, VAT id or personal tax id is valid",
  },
  instructions: "Checks the form alone and saves nothing. Never call a number registered or genuine.",
  input: z.strictObject({
    number: z.string().trim().min(1).max(80).describe("As typed, with its Land if one was named"),
  }),
  fromSentence: readNumberToCheck,
  form: async () => form.view({}),
  writes: false,
  run: async (_, { number }) => ({ typed: number, ...judgeNumber(number), isRegisterAsked: false }),

  report: (judged) => ({
    title: titleOf(judged),
    rows: [
      {
        label: judged.kind ? kinds[judged.kind] : { de: "Nummer", en: "Number" },
        value: verbatim(judged.typed),
      },
      ...judged.readings.flatMap(({ number, local, place }) => {
        const detail = local ? { de: `${local}, für ELSTER:`, en: `${local}, for ELSTER:` } : undefined;
        return place ? [{ label: place, detail, value: verbatim(number) }] : [];
      }),
    ],
    remarks: [
      ...(judged.fault ? [judged.fault] : []),
      ...(judged.verdict === "needsLand" ? [whichLand] : []),
      noRegister,
      ...(judged.kind === "vatId" && !judged.hasCheckDigit ? [whoConfirms] : []),
    ],
  }),
});
