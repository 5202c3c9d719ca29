import type { Text } from "@prokura/core";
import type { Client, Seller } from "@prokura/db";
import { legalLines } from "../paper/layout/letterhead";
import { present } from "../paper/layout/voice";
import { isUnderWay, type Sending } from "./sendings";

export const mailButtons = {
  send: (name: string): Text => ({ de: `An ${name} senden`, en: `Send to ${name}` }),
  prepare: { de: "Zum Selbstversand bereitstellen", en: "Make it ready to send yourself" },
  handOver: (name: string): Text => ({
    de: `Laden Sie Text und Anhang herunter, geben Sie beides selbst an ${name} weiter und halten Sie das hier fest.`,
    en: `Download text and attachment, pass them on to ${name} yourself, and record that here.`,
  }),
};

export function noAddress({ name }: Client): Text {
  return {
    de: `Für ${name} ist keine E-Mail-Adresse hinterlegt. Tragen Sie sie beim Kunden ein, oder geben Sie unter „Ändern“ eine für diese E-Mail an.`,
    en: `${name} has no email address. Add one to their details, or give one for this email under “Change”.`,
  };
}

export const writtenEarlier: Text = {
  de: "Seit Betreff oder Text geschrieben wurden, haben sich Beträge, Fristen oder andere Angaben geändert. Prüfen Sie, ob beides noch stimmt.",
  en: "Amounts, dates or other details have changed since the subject or text was written. Check that both are still right.",
};

/** If the client has, or may have, one of these already. */
export function sentBefore(sendings: Sending[]): Text[] {
  const last = sendings.findLast((one) => one.sentOn || one.state === "uncertain" || isUnderWay(one));
  if (!last) return [];
  return [
    {
      de: `${last.status.de}. Mit dieser E-Mail geht das Dokument noch einmal hinaus.`,
      en: `${last.status.en}. With this email the document goes out again.`,
    },
  ];
}

type Addressee = Pick<Client, "language"> & { contactName?: string | null };

/** Nothing says how a person is addressed, so the greeting names them without a title. */
export function greetingFor({ contactName, language }: Addressee): string {
  const words = contactName
    ? { de: `Guten Tag ${contactName},`, en: `Dear ${contactName},` }
    : { de: "Guten Tag,", en: "Hello," };
  return words[language];
}

export function signatureOf({ contactName, name }: Seller, language: Client["language"]): string {
  const regards = { de: "Mit freundlichen Grüßen", en: "Kind regards," }[language];
  return [regards, ...new Set(present([contactName, name]))].join("\n");
}

/** A business letter names the register and the directors, by email too (§ 35a GmbHG). */
export function framed(
  { subject, paragraphs }: { subject: string; paragraphs: string[] },
  seller: Seller,
  client: Addressee,
): { subject: string; text: string } {
  const { language } = client;
  const address = present([seller.street, present([seller.postcode, seller.city]).join(" ")]).join(", ");
  const imprint = present([address, ...legalLines({ seller, language })]).join("\n");
  return {
    subject: present([subject, seller.name]).join(" – "),
    text: present([greetingFor(client), ...paragraphs, signatureOf(seller, language), imprint]).join("\n\n"),
  };
}
