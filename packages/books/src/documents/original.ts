import { type Context, refuse } from "@prokura/core";
import { files, type Invoice, invoiceFiles } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { safeFileName } from "./file-name";

export interface Original {
  fileId: string;
  fileName: string;
}

/** The file that an invoice from elsewhere came with. None is ever made in its place. */
export async function originalOf(
  { tx }: Context,
  { id, number }: Pick<Invoice, "id" | "number">,
): Promise<Original | undefined> {
  const [found] = await tx
    .select({ fileId: files.id, contentType: files.contentType })
    .from(invoiceFiles)
    .innerJoin(files, eq(files.id, invoiceFiles.fileId))
    .where(and(eq(invoiceFiles.invoiceId, id), eq(invoiceFiles.format, "original")));
  return (
    found && {
      fileId: found.fileId,
      fileName: safeFileName(`Rechnung ${number}`, found.contentType.split("/")[1] ?? ""),
    }
  );
}

export const noOriginal = {
  code: "noOriginal",
  message: {
    de: "Diese Rechnung wurde anderswo ausgestellt und ohne ihre Datei übernommen. Prokura erzeugt keinen Ersatz für das Original.",
    en: "This invoice was issued elsewhere and came in without its file. Prokura makes no substitute for the original.",
  },
};

export async function requireOriginal(
  context: Context,
  invoice: Pick<Invoice, "id" | "number">,
): Promise<Original> {
  return (await originalOf(context, invoice)) ?? refuse(noOriginal.code, noOriginal.message);
}
