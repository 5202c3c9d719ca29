import type { ChangeLine, Context, FieldView, Text } from "@prokura/core";
import type { Filing } from "@prokura/db";
import { troubleWords } from "../elster/words";
import type { Stored } from "../stored-submission";
import { type FilingStepId, filingOffer, filingSituation, filingStepIds } from "./steps";

export interface FilingStepView {
  id: FilingStepId;
  label: Text;
  consequence: Text;
  fields: FieldView[];
}

export interface FilingView extends Omit<Filing, "id" | "companyId" | "submissionId"> {
  /** The day, the proof and the Steuernummer in words, as far as they are recorded. */
  facts: ChangeLine[];
  steps: FilingStepView[];
  /** Set where ELSTER has not confirmed it. */
  trouble?: { title: Text; text: Text };
}

/** Undefined for what does not go to an office. */
export async function viewFiling(context: Context, stored: Stored): Promise<FilingView | undefined> {
  const situation = await filingSituation(context, stored);
  if (!situation) return undefined;
  const { id, companyId, submissionId, ...filing } = situation.filing;
  const { proofForm, taxNumberForm } = situation.submission;
  const { state, cause } = filing;
  return {
    ...filing,
    trouble: state === "rejected" || state === "uncertain" ? troubleWords(state, cause ?? "") : undefined,
    facts: [proofForm, taxNumberForm?.()].flatMap((form) => form?.compare({}, filing) ?? []),
    steps: filingStepIds.flatMap((id) => {
      const offer = filingOffer(situation, id);
      return offer
        ? { id, label: offer.label, consequence: offer.consequence, fields: offer.form?.view(filing) ?? [] }
        : [];
    }),
  };
}
