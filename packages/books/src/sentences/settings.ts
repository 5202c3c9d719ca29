import type { Context, Reading, Sentence } from "@prokura/core";
import { takeNumber } from "./grammar/numbers";
import { phrase, Scan } from "./grammar/scan";
import { takePaymentDays } from "./grammar/terms";

const iban = phrase(String.raw`[a-z]{2}\d\d(?: ?[a-z\d]{4}){1,2}(?: ?\d{4}){1,6}(?: ?\d{1,3})?`);
const next = phrase("next|nächste~");

/** "The last one was RE-88" names a number too, but not the next. */
export async function readSettings(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const input = {
    iban: scan.take(iban),
    paymentDays: takePaymentDays(scan),
    nextNumber: scan.has(next) ? takeNumber(scan) : undefined,
  };
  return { input, needsForm: Object.values(input).every((value) => value === undefined) };
}
