import { type Context, dayOf } from "@prokura/core";
import { caseUploads, documents, files, invoiceFiles, invoices, submissions } from "@prokura/db";
import { eq } from "drizzle-orm";

/** A path for every stored file. It ends in the start of the file's id, by which the tables refer to it. */
export async function nameFiles({ tx, actor, catalog }: Context): Promise<{ id: string; path: string }[]> {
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
  const names = new Map([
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
    return { id, path: `files/${name}-${id.slice(0, 13)}.${/\/(\w+)/.exec(contentType)?.[1] ?? "bin"}` };
  });
}

/** What staff handed to the company. */
export async function nameUploads({ tx, actor }: Context): Promise<{ id: string; path: string }[]> {
  const { id, fileName, companyId } = caseUploads;
  const rows = await tx.select({ id, fileName }).from(caseUploads).where(eq(companyId, actor.companyId));
  return rows.map((row) => ({
    id: row.id,
    path: `files/from-staff/${row.id.slice(0, 13)}-${row.fileName.split(".").map(plain).join(".")}`,
  }));
}

function plain(name: string): string {
  return name.replace(/[^\p{L}\p{N}]+/gu, "-");
}
