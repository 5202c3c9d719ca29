import { anyRole, type Host, type Member, reading, refuseAsNotFound } from "@prokura/core";
import { readFile } from "@prokura/services";
import { isTrading } from "../audience";
import type { NamedFile } from "../documents/invoice-file";
import { findReceipt, receiptNumber } from "./find";

/** The file as it was uploaded or, with `page`, the picture of one of its pages, counted from 1. */
export function readReceiptFile(
  host: Host,
  person: Member,
  receiptId: string,
  page?: number,
): Promise<NamedFile> {
  return reading(host, { actor: person, roles: anyRole, suits: isTrading }, async (context) => {
    const { number, fileId, fileName, pictureIds } = await findReceipt(context, receiptId);
    const id = page === undefined ? fileId : (pictureIds[page - 1] ?? refuseAsNotFound());
    const file = (await readFile(context.tx, id)) ?? refuseAsNotFound();
    return { ...file, fileName: page === undefined ? fileName : `${receiptNumber(number)}-${page}.jpg` };
  });
}
