import { z } from "zod";
import { type Action, defineAction, type Wording } from "../action";
import { eachLocale } from "../text";
import { pickField } from "./plain-form";
import type { Sections } from "./section";

/** The options of a flow's choices with their explanations: of one field, or else the list of such fields. */
export function choicesAction(wording: Wording, sections: Sections): Action {
  const nothing = { answer: () => undefined, items: () => [] };
  const choices = Object.entries(sections).flatMap(([key, { fields }]) =>
    Object.entries(fields).flatMap(([name, { schema, label, help, options }]) => {
      const isFixed = schema.enum !== undefined || schema.items !== undefined;
      const listed = isFixed
        ? options?.(nothing).map(({ value, label, help }) => ({ value, label, help }))
        : undefined;
      return listed ? { field: `${key}.${name}`, label, help, options: listed } : [];
    }),
  );
  const fields = choices.map(({ field, label }) => ({ value: field, label }));
  return defineAction({
    ...wording,
    input: z.strictObject({
      field: z.string().max(100).optional().describe("As section.field. Omit to list them"),
    }),
    form: async () => [pickField("field", { de: "Welche Frage", en: "Which question" }, fields, null)],
    writes: false,
    run: async (_, { field }) => {
      const choice = choices.find((one) => `.${one.field}`.endsWith(`.${field}`));
      return choice ? { choice } : { fields };
    },
    report: ({ choice }) => ({
      title: choice?.label ?? wording.label,
      remarks: choice
        ? choice.options.map(({ label, help }) =>
            eachLocale((locale) => [label[locale], help?.[locale]].filter(Boolean).join(": ")),
          )
        : fields.map(({ label }) => label),
    }),
  });
}
