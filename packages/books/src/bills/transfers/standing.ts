import { type Context, dayOf, formatDay, refuse, type Text } from "@prokura/core";
import { type BillTransfer, billTransfers } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";

/** By bill: the transfer that a person has taken a file for, and has not released it from. */
export async function standingTransfers(
  { tx }: Context,
  billIds: readonly string[],
): Promise<Map<string, BillTransfer>> {
  const rows = await tx
    .select()
    .from(billTransfers)
    .where(and(inArray(billTransfers.billId, billIds), eq(billTransfers.isReleased, false)));
  return new Map(rows.map((row) => [row.billId, row]));
}

export function preparedWords({ createdAt }: Pick<BillTransfer, "createdAt">): Text {
  const day = formatDay(dayOf(createdAt));
  return { de: `Überweisung vorbereitet am ${day}`, en: `Transfer prepared on ${day}` };
}

/** Entered anew, the bill could be paid a second time. */
export async function requireNoTransfer(context: Context, billIds: readonly string[]): Promise<void> {
  const [transfer] = (await standingTransfers(context, billIds)).values();
  if (!transfer) return;
  const { de, en } = preparedWords(transfer);
  const page = {
    title: { de: "Zur Eingangsrechnung", en: "Go to the bill" },
    url: context.url(`/bills/${transfer.billId}`),
  };
  refuse(
    "inTransfer",
    {
      de: `${de}. Führt Ihre Bank sie nicht aus, lösen Sie die Rechnung zuerst auf ihrer Seite daraus.`,
      en: `${en}. If your bank is not going to make it, first release the bill from it on the bill's page.`,
    },
    { page },
  );
}
