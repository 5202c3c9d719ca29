import type { Context, Reading, Sentence } from "@prokura/core";
import { receipts } from "@prokura/db";
import { desc, sql } from "drizzle-orm";
import { receiptNumber } from "./find";

const numbered =
  /\b(?:b-?|(?:beleg|receipt) (?:nr\.? ?|no\.? ?|nummer |number |#)?)(\d{1,9})(?![\d.,]*\d| ?(?:€|eur|%))\b/i;
const latest = /\b(?:letzte[nr]?|neueste[nr]?|von eben|last|latest)\b/i;

/** The receipt that is named by its number or its merchant, or else the open one. */
async function receiptIn({ tx }: Context, { text, open }: Sentence): Promise<string | null> {
  const digits = numbered.exec(text)?.[1];
  if (digits) return receiptNumber(Number(digits));
  const wordsOf = (words: unknown) => sql`regexp_split_to_array(lower(${words}), '[^[:alnum:]äöüß]+')`;
  const firstWord = sql`(${wordsOf(receipts.merchant)})[1]`;
  const named = await tx
    .select({ number: receipts.number, word: firstWord.mapWith(String) })
    .from(receipts)
    .where(
      sql`${firstWord} = any(${wordsOf(/\b(?:von|vom|bei|from|at|of) (.+)/i.exec(text)?.[1] ?? "")}) and ${firstWord} <> ''`,
    )
    .orderBy(desc(receipts.number))
    .limit(2);
  const [found, another] = named;
  // With several, the action asks which.
  if (found) return another && !latest.test(text) ? found.word : receiptNumber(found.number);
  if (!latest.test(text)) return open.receipt ?? null;
  const [last] = await tx
    .select({ number: receipts.number })
    .from(receipts)
    .orderBy(desc(receipts.number))
    .limit(1);
  return last ? receiptNumber(last.number) : null;
}

export async function readWhichReceipt(context: Context, sentence: Sentence): Promise<Reading> {
  return { input: { receipt: await receiptIn(context, sentence) } };
}

/** The new values are found by the form's labels, and a person sees them before they are sent. */
export async function readCorrection(context: Context, sentence: Sentence): Promise<Reading> {
  // In "der Beleg ist von Hornbach" the merchant is the new value.
  const isOpen = sentence.open.receipt !== undefined && !numbered.test(sentence.text);
  const receipt = isOpen ? sentence.open.receipt : await receiptIn(context, sentence);
  return { input: { receipt: receipt ?? undefined }, needsForm: true };
}
