import { refuse } from "../../refusal";
import { verbatim } from "../../text";
import { type Field, type FieldDeclaration, typedText } from "../field";

export function count({
  max = 99_999,
  ...declaration
}: FieldDeclaration<number> & { max?: number }): Field<number> {
  return {
    ...declaration,
    control: "text",
    schema: { type: "integer" },
    find(sentence) {
      const [figure, another] = sentence.match(/\d+(?:[.,]\d+)*/g) ?? [];
      return figure && !another && /^\d+$/.test(figure) ? figure : undefined;
    },
    show: (value) => verbatim(String(value)),
    read(given) {
      const written = typedText(given).replace(/^(kein\w*|niemand|none|nobody)$/i, "0");
      const typed =
        typeof given === "number" ? written : written.replace(/(?<=^[1-9]\d*)[., ](?=\d{3}$)/, "");
      if (/^\d+$/.test(typed) && Number(typed) <= max) return Number(typed);
      refuse("notACount", {
        de: `Geben Sie eine ganze Zahl von 0 bis ${max} ein.`,
        en: `Enter a whole number from 0 to ${max}.`,
      });
    },
  };
}
