import { type Action, type FieldView, refuseAsForbidden } from "@prokura/core";
import { inFlow } from "../typed/flow-actions";
import type { Intent } from "../typed/intent";
import { openingAnswers } from "../typed/opening";
import { narrowed, prefill } from "../typed/prefill";
import { undo } from "../typed/routed";
import { isUndo } from "../typed/talk";
import { fromOpenRecord, fromSentence, neededKeys } from "./from-sentence";
import { phrases } from "./phrases";
import type { Turn } from "./turn";

/** What it takes to carry out an action that is known to be meant: a call, a flow's question, or its form. */
export async function openAction(turn: Turn, id: string, text: string, isPlain = false): Promise<Intent[]> {
  const { action, room } = turn.scope.actions.get(id) ?? refuseAsForbidden();
  if (action.fromSentence) return fromSentence(turn, action, text, isPlain);
  if (room.flow && !action.form) {
    await turn.enter(room);
    const { flow, evaluation } = turn.scene;
    const opens = id === flow.declaration.start.id && !evaluation.record;
    return (
      (opens ? openingAnswers(text, evaluation.sheet) : undefined) ?? inFlow(text, action, turn.scene) ?? []
    );
  }
  const fields = narrowed(text, await turn.formOf(action));
  if (fields.some(({ optional, options }) => !optional && options?.length === 0))
    return [{ say: phrases.nothingToPick }];
  const [{ path = "", options: [latest] = [] } = {}] = fields;
  if (id === undo && isUndo(text) && latest) return [{ action: id, input: { [path]: latest.value } }];
  const filled = { ...fromOpenRecord(turn, neededKeys(action, fields)), ...prefill(text, fields) };
  return fields.length === 0 || isReadyRead(action, fields, filled)
    ? [{ action: id, input: filled }]
    : [{ show: { type: "form", action: id, title: action.label, fields, filled } }];
}

function isReadyRead(action: Action, fields: FieldView[], filled: Record<string, string>): boolean {
  const needed = neededKeys(action, fields);
  return !action.writes && !fields.some(({ path }) => needed.includes(path) && !(path in filled));
}
