import { isDeepStrictEqual } from "node:util";
import {
  type Card,
  eachLocale,
  type Locale,
  localize,
  type Problem,
  type Report,
  type Text,
} from "@prokura/core";
import type { Proposal } from "@prokura/db";
import { toolName } from "../scope/tools";

/** The head of a line of proposals, and the name of whoever decided it. */
interface Head {
  proposal: Proposal;
  decider: string | null;
}

const byAnother = ({ decidedBy, requestedBy }: Proposal): boolean =>
  decidedBy !== null && decidedBy !== requestedBy;
const problemsOf = ({ problems }: Proposal): Text[] =>
  ((problems ?? []) as Problem[]).map(({ message }) => message);

export function newsForModel({ proposal, decider }: Head, origin: Proposal, locale: Locale): object {
  const problems = problemsOf(proposal).map((message) => message[locale]);
  const { title, url, rows } = (proposal.report ?? {}) as Partial<Report>;
  return {
    card: toolName(proposal.action),
    input: proposal.input,
    changedByUser: isDeepStrictEqual(proposal.input, origin.input) ? undefined : true,
    outcome: outcomeOf(proposal),
    result: url ? localize({ title, url, rows }, locale) : undefined,
    reviewer: byAnother(proposal) ? decider : undefined,
    reason: proposal.reason ?? undefined,
    problems: problems.length > 0 ? problems : undefined,
  };
}

function outcomeOf(proposal: Proposal): string {
  const { status, gate } = proposal;
  if (status === "pending") return "gone to review, so nothing has changed yet";
  if (status === "outdated") return "out of date, so nothing changed";
  if (status === "failed") return "approved, but it failed when it ran, so nothing changed";
  if (gate === "confirm") return status === "done" ? "approved and done" : "declined, so nothing changed";
  if (status === "done")
    return `signed off by ${byAnother(proposal) ? "the reviewer" : "the user alone"} and done`;
  return `${byAnother(proposal) ? "declined by the reviewer" : "withdrawn by the user"}, so nothing changed`;
}

/** Where no model speaks. The card says it too, but may be far up the chat by then. */
export function newsForPerson({ proposal, decider }: Head): Text {
  const { title } = proposal.card as Card;
  const [de, en] = [`„${title.de}“`, `“${title.en}”`];
  const by = byAnother(proposal) && decider;
  const done = by
    ? { de: `${by} hat ${de} freigegeben. Es ist erledigt.`, en: `${by} has signed off ${en}. It is done.` }
    : { de: `${de} ist erledigt.`, en: `${en} is done.` };
  const notDone =
    by && proposal.status === "declined"
      ? { de: `${by} hat ${de} abgelehnt.`, en: `${by} has declined ${en}.` }
      : { de: `${de} wurde nicht ausgeführt.`, en: `${en} was not carried out.` };
  const sentences = [proposal.status === "done" ? done : notDone, ...problemsOf(proposal)];
  return eachLocale((locale) => sentences.map((sentence) => sentence[locale]).join(" "));
}
