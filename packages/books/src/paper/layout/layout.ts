import type { Locale } from "@prokura/core/pure";

export interface Fact {
  label: string;
  value: string;
}

export interface SumRow extends Fact {
  /** In small type under the label. */
  detail?: string;
  isTotal?: boolean;
}

/** What every letter from this seller to this buyer shows. */
export interface Letterhead {
  language: Locale;
  /** Stands where the logo would. */
  name: string;
  /** The return address, in one line. */
  sender: string;
  recipient: string[];
  /** Columns of lines. */
  footer: string[][];
  smallPrint?: string;
}

/** Every word and figure of a paper, in the order of printing. `\n` starts a new line. */
export interface Layout extends Letterhead {
  /** Says that it is a draft. */
  mark?: string;
  facts: Fact[];
  title: string;
  subtitle?: string;
  intro: string[];
  /** All but the description are as narrow as their cells allow. */
  columns: { title: string; kind: "position" | "description" | "figure" }[];
  lines: string[][];
  sums: SumRow[];
  /** What the law wants said about VAT. */
  notes: string[];
  payment: string[];
  /** `content` goes into a QR code of level M. */
  giroCode?: { content: string; caption: string };
  closing?: string;
}
