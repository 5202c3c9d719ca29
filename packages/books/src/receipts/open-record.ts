import type { Context, OpenRecord } from "@prokura/core";
import { receipts } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { receiptNumber } from "./find";
import { receiptTitle } from "./words";

export async function openReceipt({ tx }: Context, id: string): Promise<OpenRecord | undefined> {
  if (!z.guid().safeParse(id).success) return undefined;
  const [receipt] = await tx
    .select({ number: receipts.number, merchant: receipts.merchant })
    .from(receipts)
    .where(eq(receipts.id, id));
  return receipt && { title: receiptTitle(receipt), input: { receipt: receiptNumber(receipt.number) } };
}
