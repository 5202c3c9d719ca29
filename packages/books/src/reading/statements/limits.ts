import { refuse } from "@prokura/core/pure";

export const statementLimits = { megabytes: 100, entries: 500_000, cells: 20_000_000, faults: 20 };

const exportLess = {
  de: "Exportieren Sie kürzere Zeiträume und laden Sie jeden einzeln hoch.",
  en: "Export shorter periods and upload each of them.",
};

export function requireReadableSize(bytes: number): void {
  const { megabytes } = statementLimits;
  if (bytes <= megabytes * 1024 * 1024) return;
  refuse("tooLarge", {
    de: `Der Kontoauszug ist (entpackt) größer als ${megabytes} MB. ${exportLess.de}`,
    en: `The statement is larger than ${megabytes} MB (unpacked). ${exportLess.en}`,
  });
}

export function requireReadableCount(entries: number): void {
  const most = statementLimits.entries;
  if (entries <= most) return;
  refuse("tooManyRows", {
    de: `Der Kontoauszug hat mehr als ${most.toLocaleString("de")} Umsätze. ${exportLess.de}`,
    en: `The statement has more than ${most.toLocaleString("en")} transactions. ${exportLess.en}`,
  });
}
