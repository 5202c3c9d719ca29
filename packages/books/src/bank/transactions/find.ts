import {
  type Context,
  type FieldView,
  field,
  plainForm,
  refuse,
  refuseAsNotFound,
  typedText,
} from "@prokura/core";
import { type Transaction, transactions } from "@prokura/db";
import { inArray, or } from "drizzle-orm";
import { z } from "zod";
import { transactionLabels } from "./words";

export const transactionRef = z
  .preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(100),
  )
  .describe("Transaction's number (U-12) or id");

export const mostAtOnce = 200;

/** One, a list, or a list as it is typed: `U-3, U-4 und 7`. */
export const transactionRefs = z
  .preprocess(
    (given) =>
      typeof given === "string"
        ? given.split(/\s*(?:[,;&]|\bund\b|\band\b)\s*|(?<=\d)\s+(?=U|\d)/i).filter(Boolean)
        : [given].flat(),
    z.array(transactionRef).min(1).max(mostAtOnce),
  )
  .describe(`One or up to ${mostAtOnce}`);

/** An id, or a number. */
function keyOf(ref: string): string | number {
  const typed = typedText(ref);
  if (z.guid().safeParse(typed).success) return typed.toLowerCase();
  const [, digits] =
    /^(?:(?:umsatz|transaction) )?(?:nr\.? ?|#)?(?:u ?[-–]? ?)?(\d{1,9})$/i.exec(typed) ?? [];
  return digits ? Number(digits) : -1;
}

/** In the order given, each once. A number is never given twice, so it always means the same transaction. */
export async function findTransactions(
  { tx }: Context,
  refs: readonly string[],
  field = "transaction",
): Promise<Transaction[]> {
  const keys = refs.map(keyOf);
  const ids = keys.filter((key) => typeof key === "string");
  const numbers = keys.filter((key) => typeof key === "number");
  const rows = await tx
    .select()
    .from(transactions)
    .where(or(inArray(transactions.id, ids), inArray(transactions.number, numbers)));
  const found = keys.map((key, at) => {
    const row = rows.find(({ id, number }) => key === id || key === number);
    if (row) return row;
    if (typeof key === "string") refuseAsNotFound();
    const message = {
      de: `Es gibt keinen Umsatz mit der Nummer „${typedText(refs[at])}“. Suchen Sie ihn in der Liste der Umsätze; seine Nummer hat die Form U-12.`,
      en: `No transaction has the number “${typedText(refs[at])}”. Look it up in the list of transactions; its number looks like U-12.`,
    };
    return refuse("unknownTransaction", message, { field });
  });
  return [...new Set(found)];
}

export async function findTransaction(context: Context, ref: string, field?: string): Promise<Transaction> {
  return (await findTransactions(context, [ref], field))[0] ?? refuseAsNotFound();
}

const which = plainForm({
  transaction: field.text({
    label: transactionLabels.transaction,
    help: { de: "Seine Nummer, etwa U-12.", en: "Its number, such as U-12." },
  }),
});

/** How guided mode asks for the key `transaction`. */
export const transactionField = (): FieldView[] => which.view({});
