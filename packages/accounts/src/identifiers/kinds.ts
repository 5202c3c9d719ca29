import { refuse, type Text } from "@prokura/core";
import { isValidBIC, isValidIBAN } from "ibantools";
import { isTaxId, isTestTaxId } from "./federal-numbers";
import { isAtKnownOffice } from "./steuernummer-check";
import { isGroupedLikeSteuernummer, readingsOf } from "./steuernummer-readings";
import type { TypedNumber } from "./typed-number";

const names = {
  steuernummer: { de: "eine Steuernummer", en: "a tax number (Steuernummer)" },
  taxId: {
    de: "eine persönliche Steuer-Identifikationsnummer (IdNr.)",
    en: "a personal tax ID (IdNr.)",
  },
  vatId: { de: "eine Umsatzsteuer-Identifikationsnummer (USt-IdNr.)", en: "a VAT ID (USt-IdNr.)" },
  businessId: { de: "eine Wirtschafts-Identifikationsnummer (W-IdNr.)", en: "a business ID (W-IdNr.)" },
  iban: { de: "eine IBAN", en: "an IBAN" },
  bic: { de: "eine BIC", en: "a BIC" },
  registerNumber: { de: "eine Handelsregisternummer", en: "a commercial register number" },
} satisfies Record<string, Text>;

type Kind = keyof typeof names;
export type AskedKind = Exclude<Kind, "registerNumber">;

export const whereFound: Record<AskedKind, Text> = {
  steuernummer: {
    de: "Die Steuernummer hat 10, 11 oder 13 Ziffern und steht oben auf jedem Bescheid des Finanzamts.",
    en: "The tax number (Steuernummer) has 10, 11 or 13 digits and is at the top of every notice from the tax office.",
  },
  taxId: {
    de: "Die IdNr. hat 11 Ziffern und steht im Einkommensteuerbescheid, auf der Lohnsteuerbescheinigung und im Brief des Bundeszentralamts für Steuern.",
    en: "The personal tax ID (IdNr.) has 11 digits and is on the income tax assessment, the annual wage tax statement and the letter from the Federal Central Tax Office.",
  },
  vatId: {
    de: "Die USt-IdNr. besteht aus DE und 9 Ziffern und steht im Brief des Bundeszentralamts für Steuern.",
    en: "The VAT ID (USt-IdNr.) is DE and 9 digits, and is in the letter from the Federal Central Tax Office.",
  },
  businessId: {
    de: "Die W-IdNr. besteht aus DE und 9 Ziffern, oft gefolgt von -00001. Das Bundeszentralamt für Steuern teilt sie im ELSTER-Konto mit.",
    en: "The business ID (W-IdNr.) is DE and 9 digits, often followed by -00001. The Federal Central Tax Office sends it to the ELSTER account.",
  },
  iban: {
    de: "Die IBAN beginnt mit dem Länderkürzel, etwa DE, und steht auf der Bankkarte und dem Kontoauszug.",
    en: "The IBAN begins with a country code such as DE, and is on the bank card and statement.",
  },
  bic: {
    de: "Die BIC hat 8 oder 11 Zeichen und steht auf dem Kontoauszug neben der IBAN.",
    en: "The BIC has 8 or 11 characters and is beside the IBAN on the bank statement.",
  },
};

/** What a number looks like. Bare digits pass a check by chance too often, so they need an office that exists. */
function kindOf(typed: TypedNumber): Kind | undefined {
  const { compact } = typed;
  const readings = readingsOf(typed);
  if (isGroupedLikeSteuernummer(typed) && readings.length > 0) return "steuernummer";
  if (isTaxId(compact) || isTestTaxId(compact)) return "taxId";
  if (readings.some((number) => number === compact || isAtKnownOffice(number))) return "steuernummer";
  if (/^DE\d{9}$/.test(compact)) return "vatId";
  if (/^DE\d{9}0\d{4}$/.test(compact)) return "businessId";
  if (/^DE\d{20}$/.test(compact) || isValidIBAN(compact)) return "iban";
  if (/^HR[AB]\d+[A-Z]{0,2}$/.test(compact)) return "registerNumber";
  // Many a word has the shape of a BIC.
  return /^[A-Z]{4}DE/.test(compact) && isValidBIC(compact) ? "bic" : undefined;
}

/** Refuses a number that is not what was asked for: by naming what it is, or else for its `fault`. */
export function refuseNumber(typed: TypedNumber, asked: AskedKind, code: string, fault?: Text): never {
  const kind = kindOf(typed);
  const isOwn = kind === asked || (kind === "vatId" && asked === "businessId");
  const where = whereFound[asked];
  if (kind && !isOwn) {
    refuse("wrongKindOfNumber", {
      de: `Das sieht aus wie ${names[kind].de}. ${where.de}`,
      en: `That looks like ${names[kind].en}. ${where.en}`,
    });
  }
  const lead = fault ?? { de: `Geben Sie ${names[asked].de} ein.`, en: `Enter ${names[asked].en}.` };
  refuse(code, { de: `${lead.de} ${where.de}`, en: `${lead.en} ${where.en}` });
}

export const mistyped: Text = {
  de: "Die Prüfziffer passt nicht. Vergleichen Sie die Nummer Ziffer für Ziffer.",
  en: "The check digit does not fit. Compare the number digit by digit.",
};

/** Why digits that failed their check did so. Undefined for anything but digits. */
export function faultOf(digits: string, lengths: readonly number[]): Text | undefined {
  if (!/^\d{2,}$/.test(digits)) return undefined;
  const { length } = digits;
  return lengths.includes(length)
    ? mistyped
    : { de: `Das sind ${length} Ziffern.`, en: `That is ${length} digits.` };
}
