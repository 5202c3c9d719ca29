import type { Localized } from "@prokura/core";
import type { StepId, StepView } from "@prokura/formation";

export type ShownStep = Localized<StepView>;

/** Several steps can be open at once. The page leads with the earliest. */
export function currentStep(steps: ShownStep[]): ShownStep | undefined {
  return steps.find(({ status }) => status === "open");
}

export function awaitsConfirmation({ mark, passedByStaff, registration }: ShownStep): boolean {
  return Boolean(mark?.byAgent) && !passedByStaff && !registration?.handedIn;
}

/** The id of the step's heading line, which folds it. */
export function anchorOf(id: StepId): string {
  return `step-${id}`;
}
