import { anyRole, type Host, type Member, reading, refuseAsNotFound } from "@prokura/core";
import type { Receipt } from "@prokura/db";
import { readFile, type StoredFile } from "@prokura/services";
import { isTrading } from "../audience";
import type { NamedFile } from "../documents/invoice-file";
import { findReceipt, receiptNumber } from "./find";

/** The file as it was uploaded. */
export async function readOriginal(host: Host, person: Member, receiptId: string): Promise<NamedFile> {
  const { receipt, file } = await readOf(host, person, receiptId, ({ fileId }) => fileId);
  return { ...file, fileName: withFittingEnding(receipt.fileName, file.contentType) };
}

/** The picture of one of its pages, counted from 1. */
export async function readPicture(
  host: Host,
  person: Member,
  receiptId: string,
  page: number,
): Promise<NamedFile> {
  const { receipt, file } = await readOf(host, person, receiptId, ({ pictureIds }) => pictureIds[page - 1]);
  return { ...file, fileName: `${receiptNumber(receipt.number)}-${page}.jpg` };
}

function readOf(
  host: Host,
  person: Member,
  receiptId: string,
  fileIdOf: (receipt: Receipt) => string | undefined,
): Promise<{ receipt: Receipt; file: StoredFile }> {
  return reading(host, { actor: person, roles: anyRole, suits: isTrading }, async (context) => {
    const receipt = await findReceipt(context, receiptId);
    return { receipt, file: (await readFile(context.tx, fileIdOf(receipt) ?? "")) ?? refuseAsNotFound() };
  });
}

const alsoSpelt: Record<string, string> = { jpg: "jpeg", tif: "tiff", heif: "heic" };

/** A computer opens a download by its ending, which must therefore be that of its content. */
function withFittingEnding(name: string, contentType: string): string {
  const [ending = "", fitting = ""] = [/\.(\w+)$/.exec(name)?.[1]?.toLowerCase(), contentType.split("/")[1]];
  return (alsoSpelt[ending] ?? ending) === (alsoSpelt[fitting] ?? fitting) ? name : `${name}.${fitting}`;
}
