import { type Context, dayOf } from "@prokura/core";
import {
  caseUploads,
  documents,
  files,
  importFiles,
  invoiceFiles,
  invoices,
  receipts,
  submissions,
} from "@prokura/db";
import { eq } from "drizzle-orm";

/** The tables that hold bytes for good. */
type Holder = typeof files | typeof caseUploads | typeof importFiles;

export interface NamedFile {
  holder: Holder;
  id: string;
  /** It holds the start of the id, by which the tables refer to it. */
  path: string;
}

export async function nameFiles(context: Context): Promise<NamedFile[]> {
  return [
    ...(await nameStored(context)),
    ...(await nameAsReceived(context, caseUploads, caseUploads.fileName, "from-staff")),
    ...(await nameAsReceived(context, importFiles, importFiles.name, "statements")),
  ];
}

async function nameStored({ tx, actor, catalog }: Context): Promise<NamedFile[]> {
  const types = [...catalog.submissions.values()].flatMap(({ submission }) => submission.documents);
  const drafts = await tx.select().from(documents).where(eq(documents.companyId, actor.companyId));
  const submitted = await tx
    .select({ reference: submissions.reference, files: submissions.files })
    .from(submissions)
    .where(eq(submissions.companyId, actor.companyId));
  const issued = await tx
    .select({ fileId: invoiceFiles.fileId, number: invoices.number })
    .from(invoiceFiles)
    .innerJoin(invoices, eq(invoices.id, invoiceFiles.invoiceId))
    .where(eq(invoiceFiles.companyId, actor.companyId));
  const received = await tx
    .select({ fileId: receipts.fileId, pictureIds: receipts.pictureIds, number: receipts.number })
    .from(receipts)
    .where(eq(receipts.companyId, actor.companyId));
  const names = new Map([
    ...received.flatMap(({ fileId, pictureIds, number }): [string, string][] => [
      ...pictureIds.map((id, at): [string, string] => [id, `receipts/pages/B-${number}-${at + 1}`]),
      [fileId, `receipts/B-${number}`],
    ]),
    ...drafts.map(({ fileId, kind }): [string, string] => [
      fileId,
      `drafts/${plain(types.find((type) => type.kind === kind)?.fileName ?? kind)}`,
    ]),
    ...submitted.flatMap(({ reference, files }) =>
      (files ?? []).map(({ fileId, fileName }): [string, string] => [
        fileId,
        `submitted/${reference}/${plain(fileName.replace(/\.\w+$/, ""))}`,
      ]),
    ),
    ...issued.map(({ fileId, number }): [string, string] => [fileId, `invoices/${plain(number ?? "")}`]),
  ]);
  const stored = await tx
    .select({ id: files.id, contentType: files.contentType, createdAt: files.createdAt })
    .from(files)
    .where(eq(files.companyId, actor.companyId))
    .orderBy(files.createdAt);
  return stored.map(({ id, contentType, createdAt }) => {
    const name = names.get(id) ?? `other/${dayOf(createdAt)}`;
    const extension = /\/(\w+)/.exec(contentType)?.[1] ?? "bin";
    return { holder: files, id, path: `files/${name}-${id.slice(0, 13)}.${extension}` };
  });
}

async function nameAsReceived(
  { tx, actor }: Context,
  holder: Holder,
  name: typeof caseUploads.fileName | typeof importFiles.name,
  folder: string,
): Promise<NamedFile[]> {
  const rows = await tx
    .select({ id: holder.id, name })
    .from(holder)
    .where(eq(holder.companyId, actor.companyId));
  return rows.map(({ id, name }) => ({
    holder,
    id,
    path: `files/${folder}/${id.slice(0, 13)}-${name.split(".").map(plain).join(".")}`,
  }));
}

function plain(name: string): string {
  return name.replace(/[^\p{L}\p{N}]+/gu, "-");
}
