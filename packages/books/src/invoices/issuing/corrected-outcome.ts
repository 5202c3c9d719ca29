import type { Context, Report, Text } from "@prokura/core";
import { inUnits, type Outcome, outcomeOf, reportOn, sendButton } from "../payments/shown";
import { invoiceTitle } from "../words";
import type { Corrected } from "./corrections";

/** The new paper, and where the invoice that it corrects now stands. */
export interface CorrectedOutcome extends Pick<Outcome, "id" | "number" | "kind" | "gross" | "url"> {
  invoice: Outcome;
}

export function correctedOutcome(context: Context, { correction, invoice }: Corrected): CorrectedOutcome {
  const { id, number, kind, gross, url } = outcomeOf(context, correction);
  return { id, number, kind, gross, url, invoice: outcomeOf(context, invoice) };
}

export function correctedReport(title: Text, { invoice, ...correction }: CorrectedOutcome): Report {
  return {
    ...reportOn(title, invoice, [
      { label: invoiceTitle(correction), value: inUnits(correction.gross, invoice) },
    ]),
    url: correction.url,
    buttons: [sendButton(correction.number)],
  };
}
