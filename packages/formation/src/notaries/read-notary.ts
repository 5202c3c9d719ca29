import { fold, refuse, type Text } from "@prokura/core";
import { z } from "zod";
import type { Column } from "./columns";
import { looksDamaged, saveAsUtf8 } from "./decode";
import { readLanguages } from "./languages";

/** A notary as a file gives them. What the file has no column for is absent. */
export interface ListedNotary {
  name: string;
  email: string;
  postcode: string;
  city: string;
  phone?: string | null;
  street?: string | null;
  languages?: string[];
  offersVideo?: boolean;
}

export type Cells = Partial<Record<Column, string>>;

const longestCell = 200;
const emailAddress = z.email();

export function readNotary(cells: Cells): ListedNotary {
  for (const text of Object.values(cells)) requireLegible(text);
  const { phone, street, houseNumber, languages, video } = cells;
  return {
    name: readName(cells) || refuseAsEmpty({ de: "Der Name", en: "The name" }),
    email: readEmail(cells.email || refuseAsEmpty({ de: "Die E-Mail-Adresse", en: "The email address" })),
    postcode: readPostcode(cells.postcode || refuseAsEmpty({ de: "Die Postleitzahl", en: "The postcode" })),
    city: cells.city || refuseAsEmpty({ de: "Der Ort", en: "The town" }),
    ...(phone !== undefined && { phone: readPhone(phone) }),
    ...(street !== undefined && { street: `${street} ${houseNumber ?? ""}`.trim() || null }),
    ...(languages !== undefined && { languages: readLanguages(languages) }),
    ...(video !== undefined && { offersVideo: readYesOrNo(video) }),
  };
}

function requireLegible(text: string): void {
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

function refuseAsEmpty({ de, en }: Text): never {
  refuse("empty", {
    de: `${de} fehlt. Ergänzen Sie die Zeile, oder entfernen Sie sie.`,
    en: `${en} is empty. Fill it in, or remove the line.`,
  });
}

/** Beside "Vorname", a column called "Name" may hold the surname or the whole name. */
function readName({ title, firstName, surname, name }: Cells): string {
  const last = surname || name;
  if (!last) return "";
  const before = [title, firstName].filter((part) => part && !` ${last}`.includes(` ${part} `));
  return [...before, last].join(" ");
}

function readEmail(text: string): string {
  const email = text.toLowerCase().replace(/^mailto:/, "");
  if (emailAddress.safeParse(email).success) return email;
  refuse("notAnEmail", {
    de: `„${text}“ ist keine E-Mail-Adresse. Geben Sie genau eine an, etwa notariat@example.com.`,
    en: `"${text}" is not an email address. Give exactly one, such as notariat@example.com.`,
  });
}

/** A spreadsheet takes 01067 for a number, and saves it as 1067 or even 1.067,00. */
function readPostcode(text: string): string {
  const digits = text.replace(/^DE?[- ]?|[.,]00?$|[., ](?=\d{3}\b)/gi, "");
  if (/^0?[1-9]\d{3}$|^[1-9]\d{4}$/.test(digits)) return digits.padStart(5, "0");
  refuse("notAPostcode", {
    de: `„${text}“ ist keine deutsche Postleitzahl. Geben Sie fünf Ziffern an, etwa 01067.`,
    en: `"${text}" is not a German postcode. Give five digits, such as 01067.`,
  });
}

function readPhone(text: string): string | null {
  if (!/\dE\+\d/i.test(text)) return text || null;
  refuse("notAPhoneNumber", {
    de: `Eine Tabellenkalkulation hat die Telefonnummer zu „${text}“ verkürzt. Formatieren Sie die Spalte als Text und geben Sie sie neu ein.`,
    en: `A spreadsheet has cut the phone number down to "${text}". Format the column as text and type it again.`,
  });
}

function readYesOrNo(text: string): boolean {
  const answer = fold(text).replace(/[.!]$/, "");
  if (/^(ja?|y(es)?|true|wahr|1|x|✓)$/.test(answer)) return true;
  if (/^(n(ein|o)?|false|falsch|0|-|–|)$/.test(answer)) return false;
  refuse("notYesOrNo", {
    de: `„${text}“ sagt nicht, ob Video angeboten wird. Schreiben Sie ja oder nein.`,
    en: `"${text}" does not say whether video is offered. Write yes or no.`,
  });
}
