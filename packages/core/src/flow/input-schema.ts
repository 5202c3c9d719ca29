import { z } from "zod";
import type { Condition, Field, Fields } from "./field";
import { isSpelledOut } from "./fields/choice";

type Shape = Record<string, z.ZodOptional<z.ZodUnknown>>;

/**
 * Advertises each field's exact type, but lets any value through: the field itself reads it,
 * forgivingly, and refuses in words that say how to fix it.
 */
export function inputShape(fields: Fields): Shape {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      z
        .unknown()
        .meta(advertised(name, field, fields))
        .optional(),
    ]),
  );
}

function advertised(name: string, field: Field, siblings: Fields): z.GlobalMeta {
  const { label, schema, forModel, when, unless, optional, default: preset } = field;
  const provided = (lead: string, condition?: Condition): string => {
    const terms = describeCondition(condition, siblings);
    return terms && `${lead} ${terms}`;
  };
  const description = [
    !isSpelledOut(name, label.en) && label.en,
    schema.description,
    forModel,
    preset && `Default: ${preset.value}${provided(" if", preset.when)}`,
    provided("Only if", when),
    provided("Not if", unless),
    optional && "Optional",
  ].filter(Boolean);
  const clearable = optional && {
    type: [schema.type, "null"].flat(),
    ...(schema.enum && { enum: [...schema.enum, null] }),
  };
  return { ...schema, ...clearable, description: description.join(". ") || undefined };
}

/** Leaves out what any answer meets, and a function, which its field's `forModel` explains. */
export function describeCondition(condition: Condition | undefined, siblings: Fields): string {
  return Object.entries(condition ?? {})
    .map(([name, expected]) => ({ name, accepted: [expected].flat() }))
    .filter(({ name, accepted }) => accepted.length !== siblings[name]?.schema.enum?.length)
    .filter(({ accepted }) => typeof accepted[0] !== "function")
    .map(({ name, accepted }) => `${name}=${accepted.join("|")}`)
    .join(", ");
}
