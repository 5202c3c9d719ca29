import type { Paper } from "@prokura/db";
import { paperTitles } from "../paper";

/** Letters and digits between hyphens, which every file system and mail program takes: `Rechnung-2027-004.pdf`. */
export function safeFileName(words: string, extension: string): string {
  const parts =
    words
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/gi) ?? [];
  return `${parts.join("-").slice(0, 100)}.${extension}`;
}

export function fileNameOf(
  { kind, number, language }: Pick<Paper, "kind" | "number" | "language">,
  extension: "pdf" | "xml" = "pdf",
): string {
  const draft = { de: "Entwurf", en: "draft" };
  return safeFileName(`${paperTitles[kind][language]} ${number ?? draft[language]}`, extension);
}
