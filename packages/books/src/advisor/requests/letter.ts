import { type Day, eachLocale, formatDay, type Locale, type Text, verbatim } from "@prokura/core";
import { greetingFor } from "../../sending/mail-words";

export interface Asked {
  company: string;
  advisor: string;
  dueOn: Day;
  message?: string;
  /** One line for each transaction without a receipt. */
  receipts: string[];
  others: string[];
  /** Where the client uploads. */
  url: string;
}

/** The page has them all. */
const mostListed = 30;

function listed(heading: Text, lines: string[]): Text | undefined {
  if (lines.length === 0) return undefined;
  const rest = lines.length - mostListed;
  const more = { de: `… und ${rest} weitere`, en: `… and ${rest} more` };
  const shown = lines.slice(0, mostListed).map((line) => `- ${line}`);
  return eachLocale((locale) => [heading[locale], ...shown, ...(rest > 0 ? [more[locale]] : [])].join("\n"));
}

export function requestLetter(
  { company, advisor, dueOn, message, receipts, others, url }: Asked,
  { name, locale }: { name: string; locale: Locale },
): { subject: string; text: string } {
  const day = formatDay(dueOn);
  const paragraphs = [
    verbatim(greetingFor({ contactName: name, language: locale })),
    message ? verbatim(message) : undefined,
    {
      de: `${message ? "Für" : "für"} die Buchhaltung von ${company} fehlen noch Unterlagen. Bitte reichen Sie sie bis zum ${day} ein.`,
      en: `Some documents are still missing from the books of ${company}. Please hand them in by ${day}.`,
    },
    listed({ de: "Belege zu diesen Zahlungen:", en: "Receipts for these payments:" }, receipts),
    listed({ de: "Weitere Unterlagen:", en: "Other documents:" }, others),
    { de: `Hier laden Sie sie hoch:\n${url}`, en: `You can upload them here:\n${url}` },
    { de: `Mit freundlichen Grüßen\n${advisor}`, en: `Kind regards,\n${advisor}` },
  ];
  const subject = { de: `Unterlagen für ${company} bis ${day}`, en: `Documents for ${company} by ${day}` };
  return { subject: subject[locale], text: paragraphs.flatMap((one) => one?.[locale] ?? []).join("\n\n") };
}
