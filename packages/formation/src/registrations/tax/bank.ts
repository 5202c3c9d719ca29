import { type FilingPart, field, section, type Text, type Values, type Wording } from "@prokura/core";
import { bic, iban } from "../identifiers";
import { part, textRow } from "./rows";

const hasAccount = { account: ["own", "someoneElses"] };

const fields = {
  account: field.choice({
    label: { de: "Konto für Erstattungen", en: "Account for refunds" },
    question: {
      de: "Auf wessen Konto soll das Finanzamt Steuern erstatten?",
      en: "Into whose account should the tax office pay refunds?",
    },
    help: {
      de: "Nur für Erstattungen. Abbuchen darf das Finanzamt erst mit einem eigenen Lastschriftmandat.",
      en: "For refunds only. The tax office cannot collect from it without a separate direct debit mandate.",
    },
    cues: ["bankverbindung", "bankkonto", "bank account"],
    options: {
      own: {
        label: { de: "Das eigene Konto", en: "Own" },
        help: {
          de: "Es lautet auf den, der sich hier anmeldet.",
          en: "It is in the name of whoever registers here.",
        },
        cues: ["eigenes", "unser", "mein", "geschäftskonto", "ours", "mine"],
      },
      someoneElses: { label: { de: "Das Konto von jemand anderem", en: "Someone else's" } },
      noneYet: {
        label: { de: "Noch keines", en: "None yet" },
        help: { de: "Sie können es dem Finanzamt später nennen.", en: "You can tell the tax office later." },
        cues: ["keines", "keins", "none"],
      },
    },
  }),
  iban: iban({
    when: hasAccount,
    label: { de: "IBAN", en: "IBAN" },
    help: { de: "Dorthin gehen Erstattungen.", en: "Refunds are paid into it." },
  }),
  bic: bic({
    when: { iban: (number: string) => !number.startsWith("DE") },
    label: { de: "BIC", en: "BIC" },
    help: {
      de: "Für ein Konto im Ausland verlangt ihn ELSTER.",
      en: "ELSTER requires it for an account abroad.",
    },
    forModel: "Only for a foreign IBAN",
  }),
  holder: field.text({
    when: { account: "someoneElses" },
    label: { de: "Kontoinhaber", en: "Account holder" },
    question: { de: "Auf wen lautet das Konto?", en: "In whose name is the account?" },
    help: { de: "Die Bank gleicht Name und IBAN ab.", en: "The bank checks the name against the IBAN." },
  }),
};

export type BankAccount = Values<typeof fields>;

/** One account, under any key. */
export function bankSection(update: Wording, title: Text = { de: "Bankverbindung", en: "Bank account" }) {
  return section({ title, update, fields });
}

export function bankParts(account: BankAccount, at = "bank", heading = "Bankverbindung"): FilingPart[] {
  return part(
    heading,
    textRow("IBAN", account.iban, `${at}.iban`),
    textRow("BIC", account.bic, `${at}.bic`),
    textRow("Abweichende(r) Kontoinhaber(in)", account.holder, `${at}.holder`),
  );
}
