"use client";

import { createContext, type ReactNode, use, useActionState } from "react";
import { Page } from "@/ui/page";
import { SubmitButton } from "@/ui/submit-button";
import type { SubmitState } from "./actions";
import { AssuranceFields, ProblemSummary } from "./assurance";

const Pressing = createContext<SubmitState & { action?(form: FormData): void }>({ problems: [] });

interface ProviderProps {
  /** Bound on the server. Bound anew with each render, it would make the reply to a press without script render for ever. */
  press(state: SubmitState, form: FormData): Promise<SubmitState>;
  children: ReactNode;
}

/** Outlives the form, so that the reason for a refusal still shows once the page has become another. */
export function SubmitProvider({ press, children }: ProviderProps): ReactNode {
  const [state, action] = useActionState(press, { problems: [] });
  return (
    <Page lead={<ProblemSummary problems={state.problems} />}>
      <Pressing value={{ ...state, action }}>{children}</Pressing>
    </Page>
  );
}

interface Props {
  hash: string;
  declaration: string;
  button: string;
  asksPassword: boolean;
}

export function SubmitForm({ hash, button, ...assurance }: Props): ReactNode {
  const { problems, action } = use(Pressing);
  return (
    <form action={action} noValidate className="mt-4">
      <input type="hidden" name="hash" value={hash} />
      <AssuranceFields name="declared" problems={problems} {...assurance} />
      <SubmitButton className="button-primary mt-8">{button}</SubmitButton>
    </form>
  );
}
