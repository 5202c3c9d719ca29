import type { Day } from "./calendar";

export interface ElsterEntry {
  /** The element below the form's root, such as `AllgAngaben/Vertreter[2]/Name`. */
  at: string;
  /** Without one, the element is left out. ERiC may still miss it. */
  value?: string;
  /** The answer that it comes from. */
  path?: string;
}

export interface ElsterForm {
  /** The receiving office's four digits. */
  office: string;
  /** In the order of the document. */
  entries: ElsterEntry[];
  /** Answers for which no element is known. With any of them, the form is not sent. */
  unplaced: string[];
}

/** How a questionnaire's complete answers become ELSTER's data. */
export interface ElsterMapping<Answers = unknown> {
  dataType: "KapG" | "EUn";
  version: string;
  fill(answers: Answers): ElsterForm;
  /** Invented answers, to be sent as a test. */
  testCase(today: Day): Answers;
}
