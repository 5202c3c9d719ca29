import {
  type Context,
  dayOf,
  type Evaluation,
  type Locale,
  localize,
  type Room,
  type Standing,
} from "@prokura/core";
import { dataBlock, dataIn } from "./blocks";
import type { History, NewMessage } from "./history";

/** Before its start, a flow has answers only where they will be carried over. */
export function flowFacts({ sheet, state }: Evaluation, locale: Locale): object {
  const answers = Object.entries(sheet.plainAnswers()).filter(([key]) => sheet.isOn(key));
  const isEmpty = Object.values(sheet.stored).every((values) => Object.keys(values).length === 0);
  if (state.status === "not_started" && isEmpty) return { status: state.status };
  return { answers: Object.fromEntries(answers), ...localize(state, locale) };
}

export function factsMessage(
  { role, company, revision }: Standing & { revision: number },
  locale: Locale,
  flows: object,
): NewMessage {
  const facts = {
    today: dayOf(new Date()),
    screenLanguage: locale,
    role,
    legalForm: company.legalForm ?? undefined,
    ...flows,
  };
  return { kind: "facts", revision, blocks: [dataBlock("record", facts)] };
}

/** These two change without a new revision. */
export function knowsDayAndLanguage(history: History, locale: Locale): boolean {
  const facts = history.findLast(({ kind }) => kind === "facts");
  const [told] = facts ? dataIn<{ today: string; screenLanguage: Locale }>("record", facts) : [];
  return told?.today === dayOf(new Date()) && told.screenLanguage === locale;
}

/** Who is asking, and where each flow that is held stands. With this the model needs no earlier message. */
export async function currentFacts(
  context: Context,
  rooms: readonly Room[],
  locale: Locale,
): Promise<NewMessage> {
  const flows: Record<string, object> = {};
  for (const { id, flow } of rooms) if (flow) flows[id] = flowFacts(await flow.load(context), locale);
  return factsMessage(context, locale, flows);
}
