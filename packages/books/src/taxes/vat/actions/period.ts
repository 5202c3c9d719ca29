import { type Context, type FieldView, field, plainForm, type Reading, type Sentence } from "@prokura/core";
import { z } from "zod";
import { periodInSentence, periodLabel } from "../../../periods/field";
import { periodInput } from "../../../periods/read-period";

export const optionalPeriod = z.strictObject({ period: periodInput.optional() });

const form = plainForm({
  period: field.text({
    label: periodLabel,
    help: { de: "Zum Beispiel Januar 2027 oder Q1 2027.", en: "Such as January 2027 or Q1 2027." },
    optional: true,
  }),
});

export async function periodForm(): Promise<FieldView[]> {
  return form.view({});
}

export async function periodFromSentence(_: Context, sentence: Sentence): Promise<Reading> {
  const { period } = periodInSentence(sentence);
  return { input: period ? { period } : {} };
}
