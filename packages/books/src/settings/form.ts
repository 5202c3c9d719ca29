import { bic, iban } from "@prokura/accounts/identifiers";
import { type Field, field, plainForm, refuse, typedText } from "@prokura/core";
import { namesDay } from "../invoices/issuing/series";
import { usualPaymentDays } from "../paper";
import { days, paragraphs } from "../terms";

const optional = true;

const nextNumber: Field<string> = {
  ...field.text({
    label: { de: "Nächste Rechnungsnummer", en: "Next invoice number" },
    help: {
      de: "So, wie sie aussehen soll, etwa RE-2027-0042. So setzen Sie auch eine anderswo begonnene Reihe fort.",
      en: "As it is to look, such as RE-2027-0042. This is also how to continue a series begun elsewhere.",
    },
    forModel: "In full, one after the last used",
    optional,
  }),
  read(given) {
    const typed = typedText(given).replace(/\p{Dash}/gu, "-");
    if (namesDay(typed)) {
      refuse("numberWithDay", {
        de: "Eine Nummer kann Jahr und Monat mitführen, aber nicht den Tag. Lassen Sie ihn weg, etwa wie in 2027-01-004.",
        en: "A number can follow the year and the month, but not the day. Leave that out, as in 2027-01-004.",
      });
    }
    if (/^(?=.*\d)[a-z\d][\w./ -]{0,29}$/i.test(typed)) return typed;
    refuse("notAnInvoiceNumber", {
      de: "Geben Sie eine Nummer wie RE-2027-0042 ein: höchstens 30 Zeichen aus A bis Z, Ziffern und - / . _, darunter eine Ziffer.",
      en: "Enter a number such as RE-2027-0042: at most 30 characters from A to Z, digits and - / . _, at least one of them a digit.",
    });
  },
};

export const settingFields = {
  smallBusiness: field.yesNo({
    label: { de: "Kleinunternehmer (§ 19 UStG)", en: "Kleinunternehmer (§ 19 UStG)" },
    help: {
      de: "Dann weisen Ihre Rechnungen keine Umsatzsteuer aus.",
      en: "If so, your invoices show no VAT.",
    },
    forModel: "Never guess it",
  }),
  representatives: field.text({
    label: { de: "Geschäftsführer oder Inhaber", en: "Managing directors or owner" },
    help: { de: "Alle, mit Vor- und Nachnamen.", en: "All of them, with first and last name." },
    optional,
    maxLength: 300,
  }),
  seat: field.text({
    label: { de: "Sitz", en: "Registered seat" },
    help: {
      de: "Nur für GmbH und UG: der Ort aus der Satzung.",
      en: "For a GmbH or UG only: the town in its articles.",
    },
    optional,
    maxLength: 100,
  }),
  contactName: field.text({ label: { de: "Ansprechperson", en: "Contact name" }, optional, maxLength: 100 }),
  iban: iban({ label: { de: "IBAN", en: "IBAN" }, optional }),
  bic: bic({ label: { de: "BIC", en: "BIC" }, optional }),
  accountHolder: field.text({
    label: { de: "Kontoinhaber", en: "Account holder" },
    help: {
      de: "Falls das Konto nicht auf das Unternehmen lautet.",
      en: "If the account is not in the business's name.",
    },
    optional,
    // The most that a SEPA transfer and a GiroCode hold.
    maxLength: 70,
  }),
  paymentDays: days({
    label: { de: "Zahlungsziel in Tagen", en: "Days to pay" },
    help: { de: `Ohne Angabe ${usualPaymentDays}.`, en: `${usualPaymentDays} unless you say.` },
    optional,
  }),
  footer: paragraphs({ label: { de: "Fußzeile", en: "Footer" }, optional }, 300),
  nextNumber,
};

export const settingsForm = plainForm(settingFields);
