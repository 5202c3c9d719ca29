import { createHash } from "node:crypto";
import { type Context, cleanJson } from "@prokura/core";
import { files, receipts } from "@prokura/db";
import { storeFile } from "@prokura/services";
import { eq } from "drizzle-orm";
import type { ReceiptFile } from "../reading/receipt-file";
import { takeNumbers } from "../take-numbers";
import { valuesOf } from "./values";

export interface NewReceipt extends Pick<ReceiptFile, "contentType" | "reading" | "pictures" | "pageCount"> {
  fileName: string;
  bytes: Uint8Array;
}

/** Within a write. The original is stored as it came. */
export async function addReceipt(context: Context, receipt: NewReceipt): Promise<string> {
  const {
    tx,
    actor: { companyId },
  } = context;
  const { fileName, bytes, contentType, pageCount } = receipt;
  const [id, reading] = [crypto.randomUUID(), cleanJson(receipt.reading)];
  const pictureIds: string[] = [];
  for (const picture of receipt.pictures)
    pictureIds.push(await storeFile(tx, { companyId, contentType: "image/jpeg", bytes: picture }));
  await tx.insert(receipts).values({
    ...valuesOf(reading),
    id,
    companyId,
    number: await takeNumbers(context, "receipt"),
    fileId: await storeFile(tx, { companyId, contentType, bytes }),
    fileName,
    pictureIds,
    pageCount,
    reading,
  });
  return id;
}

/** The id of the receipt whose original has these very bytes. */
export async function receiptWith({ tx }: Context, bytes: Uint8Array): Promise<string | undefined> {
  const [found] = await tx
    .select({ id: receipts.id })
    .from(receipts)
    .innerJoin(files, eq(files.id, receipts.fileId))
    .where(eq(files.sha256, createHash("sha256").update(bytes).digest("hex")));
  return found?.id;
}
