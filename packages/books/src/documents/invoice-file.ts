import { type Context, type Read, Refusal, refuseAsNotFound } from "@prokura/core";
import { type InvoiceFormat, invoiceFiles, invoices, type Paper } from "@prokura/db";
import { readFile, type StoredFile, storeFile } from "@prokura/services";
import { and, eq, sql } from "drizzle-orm";
import { renderEInvoice } from "./e-invoice";
import { fileNameOf } from "./file-name";
import { fileTypes, notIssued, requireFormat } from "./formats";
import { requireOriginal } from "./original";

export interface NamedFile extends StoredFile {
  fileName: string;
}

export interface PreparedFile extends NamedFile {
  invoiceId: string;
  format: InvoiceFormat;
  /** Set once it is stored. */
  fileId?: string;
}

export type KeptFile = Required<PreparedFile>;

export async function logoOf(
  { tx }: Context,
  { seller }: Pick<Paper, "seller">,
): Promise<Uint8Array | undefined> {
  return seller.logoFileId ? (await readFile(tx, seller.logoFileId))?.bytes : undefined;
}

export async function storedFile(
  { tx }: Context,
  invoiceId: string,
  format: InvoiceFormat,
): Promise<(StoredFile & { fileId: string }) | undefined> {
  const [row] = await tx
    .select({ fileId: invoiceFiles.fileId })
    .from(invoiceFiles)
    .where(and(eq(invoiceFiles.invoiceId, invoiceId), eq(invoiceFiles.format, format)));
  return row && { ...row, ...((await readFile(tx, row.fileId)) ?? refuseAsNotFound()) };
}

/** One that was issued elsewhere has its original in every format. */
async function paperAndFile(
  context: Context,
  id: string,
  format: InvoiceFormat,
): Promise<{ paper: Paper; stored?: StoredFile & { fileId: string } }> {
  const [invoice] = await context.tx
    .select({ paper: invoices.paper, number: invoices.number, importId: invoices.importId })
    .from(invoices)
    .where(eq(invoices.id, id));
  const { paper, number, importId } = invoice ?? refuseAsNotFound();
  if (!paper) throw new Refusal([notIssued]);
  if (!importId) return { paper, stored: await storedFile(context, id, format) };
  const original = await requireOriginal(context, { id, number });
  return {
    paper,
    stored: { ...original, ...((await readFile(context.tx, original.fileId)) ?? refuseAsNotFound()) },
  };
}

/** For an action's `prepare`: the stored file of an issued invoice, or else one rendered for `keepFile`. */
export async function prepareFile(
  read: Read,
  invoiceId: string,
  format: InvoiceFormat = "zugferd",
): Promise<PreparedFile> {
  const { paper, stored, logo } = await read(async (context) => {
    const { paper, stored } = await paperAndFile(context, invoiceId, format);
    return { paper, stored, logo: stored ? undefined : await logoOf(context, paper) };
  });
  const { extension, contentType } = fileTypes[format];
  const about = { invoiceId, format, fileName: fileNameOf(paper, extension) };
  if (stored) return { ...about, ...stored };
  requireFormat(paper, format);
  return { ...about, contentType, bytes: await renderEInvoice(paper, format, logo) };
}

/** The first file to be stored wins. Use the one that this returns, which need not be the one that was prepared. */
export async function keepFile(context: Context, prepared: PreparedFile): Promise<KeptFile> {
  const { invoiceId, format } = prepared;
  if (prepared.fileId) return { ...prepared, fileId: prepared.fileId };
  const { tx, actor } = context;
  // Without it the loser's bytes would stay behind, since no file is ever deleted.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${invoiceId}, 0))`);
  const first = await storedFile(context, invoiceId, format);
  if (first) return { ...prepared, ...first };
  const fileId = await storeFile(tx, { ...prepared, companyId: actor.companyId });
  await tx.insert(invoiceFiles).values({ companyId: actor.companyId, invoiceId, format, fileId });
  return { ...prepared, fileId };
}
