import { refuse, type Text } from "@prokura/core";
import { looksDamaged, saveAsUtf8 } from "./decode";
import type { Cells } from "./layout";

const longestCell = 200;

export function requireLegible(text: string): void {
  if (text.length > longestCell) {
    refuse("tooLong", {
      de: `„${text.slice(0, 40)}…“ ist zu lang. Kürzen Sie auf ${longestCell} Zeichen.`,
      en: `"${text.slice(0, 40)}…" is too long. Keep to ${longestCell} characters.`,
    });
  }
  if (looksDamaged(text)) {
    const shown = JSON.stringify(text);
    refuse("damaged", {
      de: `${shown} enthält ein beschädigtes oder nicht druckbares Zeichen. Prüfen Sie es. ${saveAsUtf8.de}`,
      en: `${shown} has a damaged or unprintable character. Check it. ${saveAsUtf8.en}`,
    });
  }
}

export function refuseAsEmpty({ de, en }: Text): never {
  refuse("empty", {
    de: `${de} fehlt. Ergänzen Sie die Zeile, oder entfernen Sie sie.`,
    en: `${en} is empty. Fill it in, or remove the line.`,
  });
}

/** A spreadsheet takes 01067 for a number, and saves it as 1067 or even 1.067,00. */
export function readPostcode(text: string): string {
  const digits = text.replace(/^DE?[- ]?|[.,]00?$|[., ](?=\d{3}\b)/gi, "");
  if (/^0?[1-9]\d{3}$|^[1-9]\d{4}$/.test(digits)) return digits.padStart(5, "0");
  refuse("notAPostcode", {
    de: `„${text}“ ist keine deutsche Postleitzahl. Geben Sie fünf Ziffern an, etwa 01067.`,
    en: `"${text}" is not a German postcode. Give five digits, such as 01067.`,
  });
}

export function readPhone(text: string): string | null {
  if (!/\dE\+\d/i.test(text)) return text || null;
  refuse("notAPhoneNumber", {
    de: `Eine Tabellenkalkulation hat die Telefonnummer zu „${text}“ verkürzt. Formatieren Sie die Spalte als Text und geben Sie sie neu ein.`,
    en: `A spreadsheet has cut the phone number down to "${text}". Format the column as text and type it again.`,
  });
}

/** Beside "Vorname", a column called "Name" may hold the surname or the whole name. */
export function joinName({
  title,
  firstName,
  surname,
  name,
}: Cells<"title" | "firstName" | "surname" | "name">): string {
  const last = surname || name;
  if (!last) return "";
  const before = [title, firstName].filter((part) => part && !` ${last}`.includes(` ${part} `));
  return [...before, last].join(" ");
}
