import { type Field, type Fields, field, refuse, typedText, verbatim } from "@prokura/core";
import { z } from "zod";
import { percent } from "../../terms/figures";
import type { Wish } from "./credit-paper";
import { reasonField } from "./reason";

type Picked = NonNullable<Wish["lines"]>;

const optional = true;
const picked = z
  .array(
    z.strictObject({
      line: z.int().positive(),
      quantity: z.number().positive().multipleOf(0.001).optional(),
    }),
  )
  .min(1)
  .max(500);

/** `2; 3: 1,5` is all of line 2, and one and a half of line 3. */
function fromTyped(typed: string): unknown {
  return typed.split(/;|, /).map((one) => {
    const [, line, quantity] = /^ ?(\d+)(?: ?: ?(\d+(?:,\d{1,3}|\.\d{1,2})?))? ?$/.exec(one) ?? [];
    return { line: Number(line), quantity: quantity && Number(quantity.replace(",", ".")) };
  });
}

const asTyped = (lines: Picked): string =>
  lines
    .map(({ line, quantity }) => (quantity ? `${line}: ${String(quantity).replace(".", ",")}` : line))
    .join("; ");

const example = {
  de: "„2; 3: 1,5“ ist die ganze Position 2 und die Menge 1,5 von Position 3.",
  en: "“2; 3: 1.5” is all of line 2 and a quantity of 1.5 of line 3.",
};

const lines: Field<Picked> = {
  label: { de: "Positionen", en: "Lines" },
  help: example,
  optional,
  control: "text",
  schema: {
    type: "array",
    items: {
      type: "object",
      properties: { line: { type: "integer" }, quantity: { type: "number" } },
      required: ["line"],
      additionalProperties: false,
    },
    description: "By position from 1; without a quantity, the whole line",
  },
  read: (given) =>
    picked.safeParse(Array.isArray(given) ? given : fromTyped(typedText(given))).data ??
    refuse("notLines", {
      de: `Nennen Sie die Positionen mit ihrer Nummer: ${example.de}`,
      en: `Name the lines by their numbers: ${example.en}`,
    }),
  show: (value) => verbatim(asTyped(value)),
  edit: asTyped,
};

const rate = field.choice({
  label: { de: "Steuersatz", en: "VAT rate" },
  help: {
    de: "Leer, um den Betrag auf alle zu verteilen.",
    en: "Leave empty to spread the amount over all.",
  },
  optional,
  options: { "19": { label: verbatim("19 %") }, "7": { label: verbatim("7 %") } },
});

export const creditFields = {
  amount: {
    ...field.money({
      label: { de: "Betrag", en: "Amount" },
      help: {
        de: "Geben Sie Betrag, Prozent oder Positionen an.",
        en: "Give an amount, a percentage or lines.",
      },
      optional,
    }),
    schema: { type: "number", description: "Net unless includesVat, in the invoice's currency" },
  },
  includesVat: field.yesNo({ label: { de: "Betrag enthält Umsatzsteuer", en: "Includes VAT" }, optional }),
  percent: percent({
    label: { de: "Prozent", en: "Percent" },
    forModel: "Of what is left of the invoice",
    optional,
  }),
  rate: { ...rate, schema: { type: "integer", enum: [19, 7], description: "Spread over all if left out" } },
  lines,
  reason: reasonField,
} satisfies Fields;
