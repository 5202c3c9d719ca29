import { fold, refuse } from "@prokura/core";
import {
  type Cells,
  joinName,
  readPhone,
  readPostcode,
  refuseAsEmpty,
  requireLegible,
} from "@prokura/services/tables";
import { z } from "zod";
import type { Column } from "./columns";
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

const emailAddress = z.email();

export function readNotary(cells: Cells<Column>): ListedNotary {
  for (const text of Object.values(cells)) requireLegible(text);
  const { phone, street, houseNumber, languages, video } = cells;
  return {
    name: joinName(cells) || refuseAsEmpty({ de: "Der Name", en: "The name" }),
    email: readEmail(cells.email || refuseAsEmpty({ de: "Die E-Mail-Adresse", en: "The email address" })),
    postcode: readPostcode(cells.postcode || refuseAsEmpty({ de: "Die Postleitzahl", en: "The postcode" })),
    city: cells.city || refuseAsEmpty({ de: "Der Ort", en: "The town" }),
    ...(phone !== undefined && { phone: readPhone(phone) }),
    ...(street !== undefined && { street: `${street} ${houseNumber ?? ""}`.trim() || null }),
    ...(languages !== undefined && { languages: readLanguages(languages) }),
    ...(video !== undefined && { offersVideo: readYesOrNo(video) }),
  };
}

function readEmail(text: string): string {
  const email = text.toLowerCase().replace(/^mailto:/, "");
  if (emailAddress.safeParse(email).success) return email;
  refuse("notAnEmail", {
    de: `„${text}“ ist keine E-Mail-Adresse. Geben Sie genau eine an, etwa notariat@example.com.`,
    en: `"${text}" is not an email address. Give exactly one, such as notariat@example.com.`,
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
