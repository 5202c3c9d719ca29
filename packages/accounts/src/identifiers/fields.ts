import { type Field, type FieldDeclaration, refuse, type Text, verbatim } from "@prokura/core";
import { countrySpecs, friendlyFormatIBAN, isValidBIC, isValidIBAN } from "ibantools";
import { isBusinessId, isTaxId, isTestTaxId, isVatId } from "./federal-numbers";
import { faultOf, mistyped, refuseNumber, whereFound } from "./kinds";
import { isGroupedLikeSteuernummer, readingsOf } from "./steuernummer-readings";
import { digitsIn, type TypedNumber, typedNumber } from "./typed-number";

type Declaration = FieldDeclaration<string>;

interface Identifier extends Pick<Field<string>, "cues" | "find"> {
  read(typed: TypedNumber): string;
  format?(stored: string): string;
}

function identifier({
  read,
  format = String,
  ...rest
}: Identifier): (declaration: Declaration) => Field<string> {
  return (declaration) => ({
    ...rest,
    ...declaration,
    control: "text",
    schema: { type: "string" },
    read: (given) => read(typedNumber(given)),
    show: (stored) => verbatim(format(stored)),
    edit: format,
  });
}

const groupTaxId = (digits: string): string => digits.replace(/\B(?=(\d{3})+$)/g, " ");

export const taxId = identifier({
  cues: ["idnr", "steuer id", "steuerid", "identifikationsnummer", "tax id"],
  find: (sentence) => digitsIn(sentence, 11),
  format: groupTaxId,
  read(typed) {
    const { compact } = typed;
    const mayBeSteuernummer = isGroupedLikeSteuernummer(typed) && readingsOf(typed).length > 0;
    if (isTaxId(compact) && !mayBeSteuernummer) return compact;
    if (isTaxId(compact)) {
      const choices = [{ value: compact, label: verbatim(groupTaxId(compact)) }];
      refuse("mayBeSteuernummer", writtenLikeSteuernummer, { choices });
    }
    if (isTestTaxId(compact)) refuseNumber(typed, "taxId", "testTaxId", forTestsOnly);
    refuseNumber(
      typed,
      "taxId",
      "notATaxId",
      compact.length === 11 ? notATaxId(compact) : faultOf(compact, []),
    );
  },
});

const writtenLikeSteuernummer: Text = {
  de: `Das ist geschrieben wie eine Steuernummer. ${whereFound.taxId.de} Lautet sie wirklich so, wählen Sie sie aus.`,
  en: `That is written like a tax number (Steuernummer). ${whereFound.taxId.en} If it really reads like this, choose it.`,
};

const forTestsOnly: Text = {
  de: "Das ist eine Testnummer: Eine echte IdNr. beginnt nie mit 0.",
  en: "That is a test number: a real IdNr. never begins with 0.",
};

function notATaxId(compact: string): Text | undefined {
  if (/\D/.test(compact)) return undefined;
  return {
    de: "Das ist keine gültige IdNr. Vergleichen Sie Ziffer für Ziffer, und prüfen Sie, ob es nicht die Steuernummer ist.",
    en: "That is not a valid IdNr. Compare it digit by digit, and check that it is not the tax number (Steuernummer).",
  };
}

/** People leave the DE out. */
const withCountry = ({ compact }: TypedNumber): string => compact.replace(/^(?=\d)/, "DE");

export const vatId = identifier({
  cues: ["ust id", "ustid", "ust idnr", "umsatzsteuer id", "vat id", "vat number"],
  find: (sentence) => /\bDE(?:[ .-]?\d){9}(?:-\d{5})?(?! ?\d)/i.exec(sentence)?.[0],
  read(typed) {
    const number = withCountry(typed);
    return isVatId(number)
      ? number
      : refuseNumber(typed, "vatId", "notAVatId", faultOf(number.replace(/^DE/, ""), [9]));
  },
});

export const businessId = identifier({
  cues: ["w idnr", "widnr", "wirtschafts identifikationsnummer", "business id"],
  find: (sentence) => /\bDE(?:[ .-]?\d){9}(?: ?[–-]? ?\d{5}|-\d+)?(?! ?\d)/i.exec(sentence)?.[0],
  read(typed) {
    const number = withCountry(typed).replace(/^DE\d{9}(?=\d{5}$)/, "$&-");
    if (isBusinessId(number)) return number;
    const fault = isVatId(number.slice(0, 11)) ? badSuffix : faultOf(number.replace(/^DE|-.*/g, ""), [9]);
    refuseNumber(typed, "businessId", "notABusinessId", fault);
  },
});

const badSuffix: Text = {
  de: "Nach den ersten neun Ziffern können nur fünf weitere folgen, gezählt ab 00001.",
  en: "Only five more digits can follow the first nine, counted from 00001.",
};

export const iban = identifier({
  cues: ["iban"],
  format: (stored) => friendlyFormatIBAN(stored) ?? stored,
  find(sentence) {
    for (const { 0: start, index } of sentence.matchAll(/\b[A-Z]{2}(?= ?\d\d)/gi)) {
      const length = countrySpecs[start.toUpperCase()]?.chars;
      const found =
        length &&
        new RegExp(`^..(?:[ .-]?[A-Z\\d]){${length - 2}}\\b(?! ?\\d)`, "i").exec(sentence.slice(index));
      if (found && found[0].replace(/\D/g, "").length >= 10) return found[0];
    }
    return undefined;
  },
  read: (typed) =>
    isValidIBAN(typed.compact) ? typed.compact : refuseNumber(typed, "iban", "notAnIban", faultInIban(typed)),
});

function faultInIban({ compact }: TypedNumber): Text | undefined {
  const country = /^[A-Z]{2}(?=\d\d)/.exec(compact)?.[0];
  const length = country && countrySpecs[country]?.chars;
  if (!length) return undefined;
  if (length === compact.length) return mistyped;
  return {
    de: `Mit ${country} hat eine IBAN ${length} Zeichen, diese hat ${compact.length}.`,
    en: `With ${country} an IBAN has ${length} characters, and this one has ${compact.length}.`,
  };
}

export const bic = identifier({
  cues: ["bic", "swift"],
  // In lower case, too many words would pass.
  find: (sentence) => sentence.match(/\b[A-Z]{6}[A-Z\d]{2}(?:[A-Z\d]{3})?\b/g)?.find(isValidBIC),
  read: (typed) => (isValidBIC(typed.compact) ? typed.compact : refuseNumber(typed, "bic", "notABic")),
});
