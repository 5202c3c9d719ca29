import type { Locale } from "@prokura/core";

/** A document as plain data. Every string is printed as it is, and `\n` starts a new line. */
export interface PdfDocument {
  title: string;
  subtitle?: string;
  language: Locale;
  /** Printed on every page, beside the page number. */
  footer: string;
  createdAt: Date;
  blocks: PdfBlock[];
}

export interface PdfColumn {
  title: string;
  /** In proportion to the other columns. */
  width: number;
  align?: "left" | "right";
}

export type PdfBlock =
  | { kind: "heading"; text: string; startsPage?: boolean }
  | { kind: "paragraph"; text: string }
  /** A quiet remark in a box. */
  | { kind: "note"; text: string }
  /** The address is printed too, since paper cannot be clicked. */
  | { kind: "link"; text: string; url: string }
  /** A value of `null` is an empty line, to be filled in by hand. */
  | { kind: "rows"; rows: { label: string; value: string | null }[] }
  | { kind: "table"; columns: PdfColumn[]; rows: string[][]; total?: string[] }
  /** A chosen option is ticked, any other struck out. */
  | { kind: "options"; label?: string; options: { text: string; chosen: boolean }[] }
  /** A line to sign on for each caption. */
  | { kind: "signatures"; captions: string[] };
