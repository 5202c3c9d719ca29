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

/** A business letter for a window envelope. */
export interface PdfLetter
  extends Pick<PdfDocument, "title" | "subtitle" | "language" | "createdAt" | "blocks"> {
  /** Heads the first page, unless there is a logo. */
  name: string;
  /** As `fitLogo` returns it. */
  logo?: Uint8Array;
  /** The return address, in one line. */
  sender: string;
  recipient: string[];
  facts: { label: string; value: string }[];
  /** Stands at the top of every page. */
  mark?: string;
  /** Columns of lines, on every page. */
  footer: string[][];
  /** Runs on below them. */
  smallPrint?: string;
}

export interface PdfSum {
  label: string;
  detail?: string;
  value: string;
  isTotal?: boolean;
}

export interface PdfColumn {
  title: string;
  /** In proportion to the other columns, or as wide as its longest cell, so that a figure is never broken. */
  width: number | "fit";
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
  /** The figures under a table, flush with its last column. */
  | { kind: "sums"; rows: PdfSum[] }
  /** Text with a QR code beside it. */
  | { kind: "qrCode"; text: string; content: string; caption: string }
  /** A chosen option is ticked, any other struck out. */
  | { kind: "options"; label?: string; options: { text: string; chosen: boolean }[] }
  /** A line to sign on for each caption. */
  | { kind: "signatures"; captions: string[] };

export type Block<Kind> = Extract<PdfBlock, { kind: Kind }>;
