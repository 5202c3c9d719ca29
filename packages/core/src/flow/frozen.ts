import type { Context } from "../action";
import { isUnsent, latestFiling } from "../record-filing";
import type { Text } from "../text";
import type { Evaluation, Status } from "./evaluate";

/** What goes to an office is never called submitted: Submit only froze it. */
export async function withFilingStatus(
  context: Context,
  flowId: string,
  evaluation: Evaluation,
): Promise<Evaluation> {
  const goesToOffice = context.catalog.submissions.get(flowId)?.submission.goesTo !== undefined;
  const filing =
    goesToOffice && evaluation.state.status === "submitted" && (await latestFiling(context, flowId));
  if (!filing) return evaluation;
  const status =
    filing.state === "filed" ? "handed_in" : isUnsent(filing) ? "ready_to_hand_in" : "awaiting_confirmation";
  return { ...evaluation, state: { ...evaluation.state, status } };
}

/** Where a registration stands after Submit, for its form and the chat. */
export const filingStatusWords: Partial<Record<Status, Text>> = {
  ready_to_hand_in: {
    de: "Bereit zur Abgabe, aber noch nicht abgegeben. Der Beleg zeigt, wie es weitergeht; dort können Sie die Angaben auch wieder öffnen.",
    en: "Ready to hand in, but not handed in yet. The receipt shows what comes next, and you can reopen the answers there.",
  },
  awaiting_confirmation: {
    de: "Der Eingang beim Amt ist noch nicht bestätigt. Der Beleg zeigt den Stand.",
    en: "The office has not confirmed that it has the answers. The receipt shows where things stand.",
  },
  handed_in: {
    de: "Abgegeben. Der Beleg zeigt, wann, und wie es weitergeht.",
    en: "Handed in. The receipt shows when, and what comes next.",
  },
};

export function isFrozen(status: Status | undefined): boolean {
  return status === "submitted" || (status !== undefined && status in filingStatusWords);
}
