import { z } from "zod";
import { type Action, defineAction, type Wording } from "../action";
import { eachLocale, type Text } from "../text";
import type { FlowDeclaration } from "./declaration";
import { Draft } from "./draft";
import { describeCondition, inputShape } from "./input-schema";
import { pickField } from "./plain-form";
import { restoreAnswers } from "./restore-answers";
import { type List, type Removal, type Section, sectionsEditedBy, wholeEdit } from "./section";
import type { StoredValues } from "./sheet";

export const itemId = z.coerce.number().meta({ type: "integer" });

/** The actions that edit a flow's sections, with inputs derived from their fields. */
export function editActions(flow: FlowDeclaration): Action[] {
  return Object.entries(flow.sections).flatMap(([key, section]) => {
    const wording = wholeEdit(section);
    if (!wording) return itemActions(flow, key, section as List);
    const keys = sectionsEditedBy(flow.sections, wording.id);
    if (keys[0] !== key) return [];
    if (keys.length > 1 || section.kind === "list") return [keyedEdit(flow, wording, keys)];
    return [
      editing(flow, wording, z.strictObject(inputShape(section.fields)), (draft, values) =>
        draft.set(key, values),
      ),
    ];
  });
}

type Items = ({ id?: number } & StoredValues)[];

/** Takes each of its sections under that section's key. One that is left out stays as it is. */
function keyedEdit(flow: FlowDeclaration, wording: Wording, keys: string[]): Action {
  const parts = keys.map((key) => ({ key, section: flow.sections[key] as Section }));
  const shape = parts.map(({ key, section }) => {
    const fields = inputShape(section.fields);
    const id = itemId.optional().describe("Of an item that stays. Omit for a new one");
    const schema =
      section.kind === "list"
        ? z.array(z.strictObject({ id, ...fields })).max(section.maxItems)
        : z.strictObject(fields);
    const condition = describeCondition(section.when, {});
    const described = condition ? schema.describe(`Only if ${condition}`) : schema;
    return [key, keys.length > 1 ? described.optional() : described];
  });
  return editing(flow, wording, z.strictObject(Object.fromEntries(shape)), (draft, input) => {
    const ids: Record<string, number[]> = {};
    for (const { key, section } of parts) {
      if (input[key] === undefined) continue;
      if (section.kind === "single") draft.set(key, input[key] as StoredValues);
      else ids[key] = setItems(draft, key, section, input[key] as Items);
    }
    const lists = Object.values(ids);
    return lists.length === 0 ? {} : { ids: keys.length > 1 ? ids : lists[0] };
  });
}

function setItems(draft: Draft, key: string, list: List, items: Items): number[] {
  const kept = items.map((one) => one.id);
  for (const id of draft.itemIds(key)) if (!kept.includes(id)) draft.remove(key, id);
  for (const { id, ...values } of items) draft.set(`${key}.${id ?? draft.add(key, list)}`, values);
  return draft.itemIds(key);
}

function itemActions(flow: FlowDeclaration, key: string, section: List): Action[] {
  if ("set" in section.edit) return [];
  const fields = inputShape(section.fields);
  return [
    editing(
      flow,
      section.edit.add,
      z.strictObject(fields),
      (draft, values) => {
        const id = draft.add(key, section);
        draft.set(`${key}.${id}`, values);
        return { id };
      },
      section.edit.remove.id,
    ),
    editing(
      flow,
      { ...section.edit.update, fieldsAsIn: section.edit.add.id },
      z.strictObject({ id: itemId, ...fields }),
      (draft, { id, ...values }) => draft.set(`${key}.${id}`, values),
    ),
    removal(flow, key, section.noun, section.edit.remove),
  ];
}

function editing<Input>(
  flow: FlowDeclaration,
  wording: Wording & Pick<Action, "fieldsAsIn">,
  input: z.ZodType<Input>,
  edit: (draft: Draft, input: Input) => unknown,
  undoAmountsTo?: string,
): Action {
  return defineAction({
    ...wording,
    input,
    writes: true,
    risk: "low",
    confirmation: "execute",
    revert: { ...restoreAnswers(flow), amountsTo: undoAmountsTo },
    async run(context, given) {
      const draft = await Draft.open(context, flow);
      return Object.assign({}, edit(draft, given), await draft.save());
    },
  });
}

function removal(
  flow: FlowDeclaration,
  key: string,
  noun: Text,
  { title, consequence, ...wording }: Removal,
): Action {
  return defineAction({
    ...wording,
    input: z.strictObject({ id: itemId }),
    writes: true,
    risk: "medium",
    confirmation: "confirm",
    revert: restoreAnswers(flow),
    async preview(context, { id }) {
      const entry = (await Draft.open(context, flow)).entry(`${key}.${id}`);
      const options = entry.items(key).map((item) => ({ value: String(item.id), label: item.title }));
      const rows = entry.fields().map(([name, field]) => ({ label: field.label, before: entry.show(name) }));
      return {
        title: eachLocale((locale) => title(entry.title()[locale])[locale]),
        rows: rows.filter((row) => row.before),
        consequence,
        fields: [pickField("id", noun, options, String(id))],
      };
    },
    async run(context, { id }) {
      const draft = await Draft.open(context, flow);
      draft.remove(key, id);
      const { advice } = await draft.save();
      return { removed: id, advice };
    },
  });
}
