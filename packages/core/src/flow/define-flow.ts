import type { Action, Context } from "../action";
import { choicesAction } from "./choices-action";
import type { FlowDeclaration } from "./declaration";
import type { Evaluation, FlowState } from "./evaluate";
import { loadEvaluation } from "./load";
import { recordActions } from "./record-actions";
import { requireDraft, unfreezeRecord, updateRecord } from "./records";
import type { AnswersOf, Sections } from "./section";
import { editActions } from "./section-actions";

export interface Flow<Answers = unknown> {
  declaration: FlowDeclaration;
  actions: Action[];
  load(context: Context): Promise<Evaluation<Answers>>;
  state(context: Context): Promise<FlowState>;
  /** For Submit. */
  freeze(context: Context): Promise<void>;
  /** Makes the submitted record a draft again. */
  unfreeze(context: Context, recordId: string): Promise<void>;
}

/** From this one declaration come the form, the actions, the chat's questions, the progress and the preview. */
export function defineFlow<Declared extends Sections>(
  typed: FlowDeclaration<AnswersOf<Declared>, Declared>,
): Flow<AnswersOf<Declared>> {
  // Its checks only ever get the answers to its own sections.
  const declaration = typed as unknown as FlowDeclaration;
  checkConditions(declaration.sections);
  const { get, start, abandon } = recordActions(declaration);
  const choices = declaration.choices ? [choicesAction(declaration.choices, declaration.sections)] : [];
  const load = (context: Context): Promise<Evaluation<AnswersOf<Declared>>> =>
    loadEvaluation(context, declaration) as Promise<Evaluation<AnswersOf<Declared>>>;
  return {
    declaration,
    actions: [get, start, ...editActions(declaration), abandon, ...choices],
    load,
    state: async (context) => (await load(context)).state,
    async freeze(context) {
      const { id, answers, carried } = requireDraft((await load(context)).record);
      await updateRecord(context, id, { stage: "submitted", answers, carried });
    },
    unfreeze: unfreezeRecord,
  };
}

/** Conditions name fields by string, so a slip is caught at start instead of hiding a question. */
function checkConditions(sections: Sections): void {
  for (const [key, { fields, when }] of Object.entries(sections)) {
    const own = Object.keys(when ?? {}).find(
      (target) => !target.includes(".") || target.startsWith(`${key}.`),
    );
    if (own) throw new Error(`${key} depends on ${own}, which must be in another section`);
    for (const [name, field] of Object.entries(fields)) {
      for (const [target, expected] of Object.entries({
        ...when,
        ...field.when,
        ...field.unless,
        ...field.default?.when,
      })) {
        const [sectionKey = "", targetName = ""] = target.includes(".") ? target.split(".") : [key, target];
        const named = sections[sectionKey]?.fields[targetName];
        const options = named?.schema.enum;
        const isKnown =
          !options ||
          typeof expected === "function" ||
          [expected].flat().every((one) => options.includes(one));
        if (!named || !isKnown)
          throw new Error(`${key}.${name} depends on ${target}, which has no such answer`);
      }
    }
  }
}
