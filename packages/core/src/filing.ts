import type { Text } from "./text";

/** What is handed in at an office. It is part of the snapshot, and so stays as it was at Submit. */
export interface Handover {
  office: Text;
  sheet: FilingPart[];
  enclosures: Text[];
  /** What the software does not do (§ 87c AO). */
  limits: Text[];
  /** Where the office's portal reads one of the documents, named by its kind, so that nobody copies the sheet. */
  upload?: { document: string; steps: Text[] };
}

/** The answers in the order of an office's form, under its own German labels. */
export interface FilingPart {
  heading: string;
  rows: FilingRow[];
}

export interface FilingRow {
  /** With the form's field number, where it has one. */
  label: string;
  /** Exactly as it is to be entered. */
  value: string;
  /** What was answered, where the form takes it only in another spelling. */
  original?: string;
  /** The answer that it comes from. */
  path?: string;
  hint?: Text;
}
