import type { ChangeLine, Context, FieldView, Text } from "@prokura/core";
import type { Filing } from "@prokura/db";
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
}

/** Undefined for what does not go to an office. */
export async function viewFiling(context: Context, stored: Stored): Promise<FilingView | undefined> {
  const situation = await filingSituation(context, stored);
  if (!situation) return undefined;
  const { id, companyId, submissionId, ...filing } = situation.filing;
  const { proofForm, taxNumberForm } = situation.submission;
  return {
    ...filing,
    facts: [proofForm, taxNumberForm?.()].flatMap((form) => form?.compare({}, filing) ?? []),
    steps: filingStepIds.flatMap((id) => {
      const offer = filingOffer(situation, id);
      return offer
        ? { id, label: offer.label, consequence: offer.consequence, fields: offer.form?.view(filing) ?? [] }
        : [];
    }),
  };
}
