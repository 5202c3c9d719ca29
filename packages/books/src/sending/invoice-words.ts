import type { Day, Locale, Text } from "@prokura/core";
import type { Issued } from "../invoices/payments/claim";
import { paperTitles, voiceOf } from "../paper";
import { present } from "../paper/layout/voice";

/** What the mail says of an invoice, a cancellation or a credit. It asks only for what is still open. */
export function invoiceWords(
  invoice: Issued,
  language: Locale,
  today: Day,
): { subject: string; paragraphs: string[] } {
  const { kind, number, paper, status, open, dueOn } = invoice;
  const { say, money, day } = voiceOf({ language, currency: paper.currency });
  const title = paperTitles[kind];
  const [issuedOn, gross] = [day(paper.issuedOn), money(Math.abs(paper.totals.gross))];
  const about = paper.corrects
    ? { de: `zur Rechnung ${paper.corrects.number}`, en: `to invoice ${paper.corrects.number}` }
    : { de: `vom ${issuedOn}`, en: `of ${issuedOn}` };
  const sum =
    paper.corrects || paper.totals.gross > 0
      ? { de: ` über ${gross}`, en: ` for ${gross}` }
      : { de: "", en: "" };
  const opening = {
    de: `anbei erhalten Sie die ${title.de} ${number} ${about.de}${sum.de}.`,
    en: `Please find attached ${title.en.toLowerCase()} ${number} ${about.en}${sum.en}.`,
  };
  const request =
    dueOn && dueOn > today
      ? {
          de: `Bitte zahlen Sie ${money(open)} bis zum ${day(dueOn)}.`,
          en: `Please pay ${money(open)} by ${day(dueOn)}.`,
        }
      : {
          de: `Der offene Betrag von ${money(open)} ist fällig.`,
          en: `The open amount of ${money(open)} is now due.`,
        };
  const standing: Partial<Record<Issued["status"], Text>> = {
    open: request,
    paid: { de: "Sie ist bereits bezahlt. Vielen Dank.", en: "It has been paid already. Thank you." },
    cancelled: {
      de: "Diese Rechnung wurde storniert und dient nur Ihren Unterlagen. Bitte zahlen Sie sie nicht.",
      en: "This invoice has been cancelled and is for your records only. Please do not pay it.",
    },
  };
  return { subject: `${say(title)} ${number}`, paragraphs: present([opening, standing[status]]).map(say) };
}
