import { type Context, refuse } from "@prokura/core";
import { type Bill, bills } from "@prokura/db";
import { and, eq, ne, sql } from "drizzle-orm";
import { billNumber, billPage, hasReference } from "./find";

type Named = Pick<Bill, "id" | "vendorId" | "reference" | "gross">;

/** The vendor's other bill of the same number. A credit note may bear that of the bill that it corrects. */
export async function duplicateOf({ tx }: Context, bill: Named): Promise<Bill | undefined> {
  const { id, vendorId, reference, gross } = bill;
  if (!reference) return undefined;
  const isAlike = sql`(${bills.gross} < 0) = ${gross < 0}`;
  const [other] = await tx
    .select()
    .from(bills)
    .where(and(eq(bills.vendorId, vendorId), ne(bills.id, id), hasReference(reference), isAlike))
    .limit(1);
  return other;
}

export async function requireNoDuplicate(context: Context, bill: Named): Promise<void> {
  const other = await duplicateOf(context, bill);
  if (!other) return;
  const number = billNumber(other);
  refuse(
    "duplicateBill",
    {
      de: `Die Rechnung ${other.reference} dieses Lieferanten ist schon als ${number} erfasst. Ändern Sie diese, wenn etwas nicht stimmt.`,
      en: `This vendor's bill ${other.reference} is already recorded as ${number}. Change that one if something is wrong.`,
    },
    { field: "reference", page: billPage(context, other) },
  );
}
