import { localize, type Text } from "@prokura/core";
import type { PdfBlock } from "@prokura/services/pdf";
import { paymentBlock, renderPlainLetter, safeFileName } from "../documents";
import { giroCodeOf, printedIban, voiceOf } from "../paper";
import { present } from "../paper/layout/voice";
import { greetingFor, signatureOf } from "../sending/mail-words";
import { stageWords } from "./stages";
import { claimRows, interestGround, type Reminder, reminderWords } from "./words";

const paragraph = (text: string): PdfBlock => ({ kind: "paragraph", text });

export function letterName({ demand, number, language }: Reminder): string {
  return safeFileName(`${stageWords[demand.stage][language]} ${number}`, "pdf");
}

function interestBlocks(reminder: Reminder): PdfBlock[] {
  const { say, day, money, percent } = voiceOf(reminder);
  const ground = interestGround(reminder.demand, day);
  if (!ground) return [];
  const figures: Text[] = [
    { de: "Tage", en: "Days" },
    { de: "Offen", en: "Outstanding" },
    { de: "Zinssatz", en: "Rate" },
    { de: "Zinsen", en: "Interest" },
  ];
  const columns = [
    { title: say({ de: "Zeitraum", en: "Period" }), width: 1 },
    ...figures.map((title) => ({ title: say(title), width: "fit", align: "right" }) as const),
  ];
  const rows = reminder.demand.periods.map(({ from, until, days, owed, rate, interest }) => [
    `${day(from)} – ${day(until)}`,
    String(days),
    money(owed),
    percent(rate),
    money(interest),
  ]);
  return [
    {
      kind: "heading",
      startsPage: true,
      text: say({ de: "Berechnung der Zinsen", en: "How the interest is worked out" }),
    },
    paragraph(say(ground)),
    { kind: "table", columns, rows },
  ];
}

export function renderReminder(reminder: Reminder, logo?: Uint8Array): Promise<Uint8Array> {
  const voice = voiceOf(reminder);
  const { say, day } = voice;
  const { seller, buyer, language, number, demand } = reminder;
  const { subject, paragraphs } = reminderWords(reminder);
  const sums = localize(claimRows(reminder, voice), language).map(({ total, ...row }) => ({
    ...row,
    isTotal: total,
  }));
  const account =
    seller.iban &&
    say({
      de: `Konto: ${printedIban(seller.iban)}\nVerwendungszweck: ${number}`,
      en: `Account: ${printedIban(seller.iban)}\nPayment reference: ${number}`,
    });
  const facts = present([
    { label: { de: "Datum", en: "Date" }, value: day(demand.day) },
    { label: { de: "Rechnungsnummer", en: "Invoice number" }, value: number },
    buyer.number && { label: { de: "Kundennummer", en: "Client number" }, value: String(buyer.number) },
    { label: { de: "Zahlbar bis", en: "Pay by" }, value: day(demand.payBy) },
  ]);
  const blocks = present<PdfBlock>([
    ...[greetingFor({ ...buyer, language }), ...paragraphs].map(paragraph),
    { kind: "sums", rows: sums },
    account && paymentBlock(account, giroCodeOf(reminder, demand.total)),
    paragraph(signatureOf(seller, language)),
    ...interestBlocks(reminder),
  ]);
  return renderPlainLetter(
    reminder,
    { title: subject, day: demand.day, facts: localize(facts, language), blocks },
    logo,
  );
}
