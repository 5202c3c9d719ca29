import {
  type Actor,
  audienceOf,
  type Call,
  type Card,
  cleanJson,
  type FieldView,
  type Host,
  orRefused,
  type Problem,
  parseInput,
  reading,
  refuseAsNotFound,
  tryOut,
} from "@prokura/core";

export interface Asked {
  fields: FieldView[];
  /** Absent while the action would refuse the input, for the reasons in `problems`. */
  card?: Card;
  problems?: Problem[];
  revision: number;
}

/** The form and the card that the chat would show for a gated action. */
export async function askAbout(host: Host, actor: Actor, call: Call): Promise<Asked> {
  const { action, room } = host.catalog.actions.get(call.action) ?? refuseAsNotFound();
  if (!("preview" in action)) refuseAsNotFound();
  const access = { actor, ...audienceOf({ action, room }) };
  const input = (): unknown => parseInput(action, cleanJson(call.input));
  const refused = await orRefused(() => tryOut(host, access, action, input()));
  return reading(host, access, async (context) => {
    const planned =
      refused || (await orRefused(async () => ({ card: await action.preview(context, input()) })));
    return {
      ...planned,
      fields: (await action.form?.(context, cleanJson(call.input))) ?? [],
      revision: context.revision,
    };
  });
}
