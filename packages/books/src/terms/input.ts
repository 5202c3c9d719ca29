import { inputShape } from "@prokura/core/pure";
import type { Terms } from "@prokura/db";
import { z } from "zod";
import { lineFields, termFields } from "./fields";

export const mostLines = 200;

const line = z.strictObject(inputShape(lineFields()));
const position = z.coerce.number().meta({ type: "integer" });

/** Checked like `schema`, but described to callers in one line, since `lines` spells the fields out. */
function briefly<Output>(schema: z.ZodType<Output>, description: string): z.ZodOptional<z.ZodType<Output>> {
  return z
    .unknown()
    .meta({ type: "array", items: { type: "object" }, description })
    .pipe(schema)
    .optional();
}

const single = (type: string): z.ZodOptional<z.ZodUnknown> => z.unknown().meta({ type }).optional();

/** Extend it with an action's own keys. Values pass as they are: `applyTerms` reads them. */
export const termsInput = z.strictObject({
  lines: z.array(line).optional().describe("All lines, replacing any. Defaults: 1 piece, 19%"),
  addLines: briefly(z.array(line), "Like lines, appended"),
  changeLines: briefly(
    z.array(line.extend({ position })),
    "{position (from 1), and the line's keys that change}",
  ),
  removeLines: z.array(position).optional().describe("Positions"),
  // A form has no lists, so it gives one line by these keys: a new one, or the one at `position`.
  position: z
    .unknown()
    .meta({ type: "integer", description: "For forms, like the next five. Use lines" })
    .optional(),
  description: single("string"),
  quantity: single("number"),
  unit: single("string"),
  price: single("number"),
  rate: single("integer"),
  ...(inputShape(termFields) as Record<Exclude<keyof Terms, "lines">, z.ZodOptional<z.ZodUnknown>>),
});

export type TermsInput = z.infer<typeof termsInput>;
