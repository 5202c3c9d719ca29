import {
  type Context,
  dayOf,
  type FieldView,
  field,
  plainForm,
  type Reading,
  type Sentence,
} from "@prokura/core";
import { z } from "zod";
import { periodKey } from "../../../periods/period";
import { periodInput, takeNamedPeriod } from "../../../periods/read-period";
import { Scan } from "../../../sentences/grammar/scan";

export const optionalPeriod = z.strictObject({ period: periodInput.optional() });

const form = plainForm({
  period: field.text({
    label: { de: "Zeitraum", en: "Period" },
    help: { de: "Zum Beispiel Januar 2027 oder Q1 2027.", en: "Such as January 2027 or Q1 2027." },
    optional: true,
  }),
});

export async function periodForm(): Promise<FieldView[]> {
  return form.view({});
}

export async function periodFromSentence(_: Context, { text }: Sentence): Promise<Reading> {
  const period = takeNamedPeriod(new Scan(text), dayOf(new Date()));
  return { input: period ? { period: periodKey(period) } : {} };
}
