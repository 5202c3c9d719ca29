import {
  type Choice,
  type Context,
  type FieldView,
  formatDay,
  pickField,
  refuse,
  refuseAsNotFound,
  typedText,
  verbatim,
} from "@prokura/core";
import { type Receipt, receipts } from "@prokura/db";
import { desc, eq, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { formatMoney } from "../paper";
import { recordRef } from "../record-ref";

export const receiptRef = recordRef(200).describe("Receipt's number, like B-12");

export const receiptNumber = (number: number): string => `B-${number}`;

/** The one receipt that an id, our number, the merchant's number or the merchant's name means. */
export async function findReceipt(context: Context, ref: string, field = "receipt"): Promise<Receipt> {
  const typed = typedText(ref);
  const matching = (where: SQL | undefined): Promise<Receipt[]> =>
    context.tx.select().from(receipts).where(where).limit(2);
  if (z.guid().safeParse(typed).success)
    return (await matching(eq(receipts.id, typed)))[0] ?? refuseAsNotFound();

  const [, prefix, digits] =
    /^((?:(?:beleg|receipt) ?)?(?:b|nr|no)?[ .:#-]*)(\d{1,9})$/i.exec(typed.replace(/\p{Pd}/gu, "-")) ?? [];
  const [ours] = digits ? await matching(eq(receipts.number, Number(digits))) : [];
  if (ours) return ours;

  const isNamed = or(
    sql`lower(${receipts.reference}) = lower(${typed})`,
    digits ? undefined : sql`strpos(lower(${receipts.merchant}), lower(${typed})) > 0`,
  );
  const [found, another] = prefix ? [] : await matching(isNamed);
  if (found && !another) return found;
  if (found) {
    const message = {
      de: `Zu „${typed}“ passen mehrere Belege. Welchen meinen Sie?`,
      en: `Several receipts fit “${typed}”. Which one do you mean?`,
    };
    refuse("ambiguousReceipt", message, { field, choices: await receiptChoices(context, isNamed) });
  }
  const message = {
    de: `Einen Beleg „${typed}“ gibt es nicht. Sehen Sie in der Liste der Belege nach.`,
    en: `There is no receipt “${typed}”. Look it up in the list of receipts.`,
  };
  refuse("unknownReceipt", message, { field });
}

export type ReceiptHeading = Pick<
  Receipt,
  "number" | "merchant" | "fileName" | "issuedOn" | "gross" | "currency"
>;

/** `B-12 · Acme GmbH · 04.01.2027 · 119,00 €`, as far as it is known. */
export function receiptLine(receipt: ReceiptHeading): string {
  const { number, merchant, fileName, issuedOn, gross, currency } = receipt;
  const total = gross !== null && formatMoney(gross, currency ?? "EUR");
  return [receiptNumber(number), merchant ?? fileName, issuedOn && formatDay(issuedOn), total]
    .filter(Boolean)
    .join(" · ");
}

/** The latest twenty that match. */
async function receiptChoices({ tx }: Context, where?: SQL): Promise<Choice[]> {
  const { number, merchant, fileName, issuedOn, gross, currency } = receipts;
  const rows = await tx
    .select({ number, merchant, fileName, issuedOn, gross, currency })
    .from(receipts)
    .where(where)
    .orderBy(desc(number))
    .limit(20);
  return rows.map((row) => ({ value: receiptNumber(row.number), label: verbatim(receiptLine(row)) }));
}

/** How guided mode asks for the key `receipt`. */
export async function pickReceipt(context: Context, where?: SQL): Promise<FieldView> {
  return pickField("receipt", { de: "Beleg", en: "Receipt" }, await receiptChoices(context, where), null);
}
