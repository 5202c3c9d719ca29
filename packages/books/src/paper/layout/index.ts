import type { Paper } from "@prokura/db";
import { vatNoteOf } from "../treatments";
import { asStated } from "./as-stated";
import { factsOf } from "./facts";
import { giroCodeOf } from "./giro-code";
import type { Layout } from "./layout";
import { letterheadOf } from "./letterhead";
import { tableOf } from "./lines";
import { isPayable, paymentTermsOf } from "./payment";
import { correctionRemark, depositRemark, exchangeRemark } from "./remarks";
import { sumsOf } from "./sums";
import { draftMarkOf, titleOf } from "./titles";
import { present } from "./voice";

export { giroCodeOf } from "./giro-code";
export type { Fact, Layout, Letterhead, SumRow } from "./layout";
export { letterheadOf, printedIban } from "./letterhead";
export { paperTitles } from "./titles";
export { type Voice, voiceOf } from "./voice";

/** What the screen and the PDF both print. The paper may be as incomplete as a draft can be. */
export function layoutOf(given: Paper): Layout {
  const paper = asStated(given);
  return {
    ...letterheadOf(paper),
    mark: draftMarkOf(paper),
    facts: factsOf(paper),
    title: titleOf(paper),
    subtitle: paper.subject,
    intro: present([correctionRemark(paper), paper.intro]),
    ...tableOf(paper),
    sums: sumsOf(paper),
    notes: present([vatNoteOf(paper), exchangeRemark(paper), depositRemark(paper)]),
    payment: paymentTermsOf(paper),
    giroCode: isPayable(paper) ? giroCodeOf(paper, paper.totals.gross) : undefined,
    closing: paper.closing,
  };
}
