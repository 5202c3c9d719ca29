import type { Day } from "./calendar";

export interface ElsterEntry {
  /** The element below the form's root, such as `AllgAngaben/Vertreter[2]/Name`. */
  at: string;
  /** Without one, the element is left out. ERiC may still miss it. */
  value?: string;
  /** The answer that it comes from. */
  path?: string;
}

/** Which of ELSTER's forms it is, in which version. */
export interface ElsterSchema {
  procedure: "ElsterFSE" | "ElsterAnmeldung";
  dataType: string;
  /** ERiC's name for it. Real sending is switched on for each by itself. */
  dataVersion: string;
  namespace: string;
  version: string;
  root: string;
  /** The root's one child, where the entries stand below that. */
  wrapper?: string;
}

export interface ElsterForm {
  schema: ElsterSchema;
  /** The receiving office's four digits. */
  office: string;
  /** In the order of the document. */
  entries: ElsterEntry[];
  /** Answers for which no element is known. With any of them, the form is not sent. */
  unplaced: string[];
}

/** How complete answers become ELSTER's data. */
export interface ElsterMapping<Answers = unknown> {
  fill(answers: Answers, sending: { herstellerId: string; today: Day }): ElsterForm;
  /** Invented answers, to be sent as a test: one for each version of the form that is in use. */
  testCases(today: Day): Answers[];
}
