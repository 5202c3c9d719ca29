import { refuse, typedText, verbatim } from "@prokura/core";
import { isSteuernummer, landOfOffice } from "../identifiers";

function digitsOf(given: unknown): string {
  return typedText(given)
    .normalize("NFKC")
    .replace(/^\D{0,40}(?=\d)|[ ./-]/g, "");
}

/** The Bundesfinanzamtsnummer. */
export function readTaxOfficeNumber(given: unknown): string {
  const digits = digitsOf(given);
  if (isSteuernummer(digits)) {
    const office = digits.slice(0, 4);
    refuse(
      "wrongKindOfNumber",
      {
        de: `Das ist eine Steuernummer. Ihre ersten vier Ziffern sind die Nummer ihres Finanzamts: ${office}.`,
        en: `That is a tax number (Steuernummer). Its first four digits are the number of its tax office: ${office}.`,
      },
      { choices: [{ value: office, label: verbatim(office) }] },
    );
  }
  if (!/^\d{4}$/.test(digits)) {
    refuse("notATaxOfficeNumber", {
      de: "Die Nummer eines Finanzamts hat vier Ziffern. Die Finanzamtsuche auf bzst.de nennt sie.",
      en: "A tax office's number has four digits. The tax office search on bzst.de gives it.",
    });
  }
  if (landOfOffice(digits)) return digits;
  refuse("notATaxOfficeNumber", {
    de: `In keinem Bundesland beginnt die Nummer eines Finanzamts mit ${digits.slice(0, 2)}. Die Finanzamtsuche auf bzst.de nennt die richtige.`,
    en: `In no federal state does a tax office's number begin with ${digits.slice(0, 2)}. The tax office search on bzst.de gives the right one.`,
  });
}

/** The Amtlicher Gemeindeschlüssel. It begins with its Land, 01 to 16, and a spreadsheet drops that 0. */
export function readMunicipalityKey(given: unknown): string {
  const digits = digitsOf(given).replace(/^[1-9]\d{6}$/, "0$&");
  if (/^(0[1-9]|1[0-6])\d{6}$/.test(digits)) return digits;
  refuse("notAMunicipalityKey", {
    de: "Der Gemeindeschlüssel hat acht Ziffern und beginnt mit 01 bis 16, zum Beispiel 14612000.",
    en: "A municipality key has eight digits and begins with 01 to 16, such as 14612000.",
  });
}
