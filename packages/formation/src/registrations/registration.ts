import type { DocumentType, ElsterMapping, FilingPart, Flow, Report, Text, Wording } from "@prokura/core";

/** What a room says of its registration. The preview, Submit, the sheet and the recording of the filing follow. */
export interface Registration<Answers> {
  flow: Flow<Answers>;
  /** What such a submission is called. */
  title: Text;
  /** The action that returns the link. */
  link: Wording;
  /** A tax office takes it through ELSTER, and a trade office on paper or in its own portal. Also the roadmap's step. */
  goesTo: "taxOffice" | "tradeOffice";
  /** The business's name, as far as it is known. */
  name(answers: Answers): string | undefined;
  /** The receiving office's name. */
  office(answers: Answers): string | undefined;
  /** Only ever called with complete answers. */
  sheet(answers: Answers): FilingPart[];
  /** Lets it go through ELSTER, where the operator supplies ERiC. */
  elster?: ElsterMapping<Answers>;
  /** Consequences of the choices, for the preview. */
  reports?(answers: Answers): Report[];
  /** In place of the sheet as a PDF, where the office takes paper. */
  documents?: readonly DocumentType<Answers>[];
  /** What has to go with it, such as the articles. */
  enclosures(answers: Answers): Text[];
  nextSteps: Text[];
}
