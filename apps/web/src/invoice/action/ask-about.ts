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
} from "@prokura/core";

export interface Asked {
  fields: FieldView[];
  /** Absent while the action would refuse the input, for the reasons in `problems`. */
  card?: Card;
  problems?: Problem[];
  revision: number;
}

/** The form and the card that the chat would show for a gated action. */
export function askAbout(host: Host, actor: Actor, call: Call): Promise<Asked> {
  const { action, room } = host.catalog.actions.get(call.action) ?? refuseAsNotFound();
  if (!("preview" in action)) refuseAsNotFound();
  return reading(host, { actor, ...audienceOf({ action, room }) }, async (context) => {
    const planned = await orRefused(async () => ({
      card: await action.preview(context, parseInput(action, cleanJson(call.input))),
    }));
    return {
      ...planned,
      fields: (await action.form?.(context, cleanJson(call.input))) ?? [],
      revision: context.revision,
    };
  });
}
