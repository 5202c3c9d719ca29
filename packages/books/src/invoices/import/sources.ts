import {
  type Context,
  type FieldView,
  fingerprint,
  type Host,
  type Member,
  noting,
  reading,
  refuse,
  refuseAsNotFound,
} from "@prokura/core";
import { type InvoiceSource, invoiceSources } from "@prokura/db";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { among } from "../../among";
import { asBookkeeper } from "../../audience";
import type { NamedFile } from "../../documents";
import { megabyte } from "../../reading/limits";
import { loadSeller } from "../../settings/load";
import { type Entered, importForm, readEntered } from "./form";
import { statedInDocument } from "./from-document";
import { invoiceImportLimits } from "./list/columns";
import { type ReadList, readList } from "./list/read-list";
import { type Candidate, corrected } from "./stated";
import { joinedWithDocuments } from "./twins";

export type Source = Omit<InvoiceSource, "bytes">;

export interface ReadSources {
  sources: (Source & { read?: ReadList })[];
  candidates: Candidate[];
}

const isOwn = ({ actor }: Context): SQL => sql`${invoiceSources.userId} = ${actor.userId}`;

/** All that the person has dropped and not imported, as their answers and corrections leave it. */
export async function readSources(context: Context): Promise<ReadSources> {
  const { bytes, ...columns } = getTableColumns(invoiceSources);
  const rows = await context.tx
    .select(columns)
    .from(invoiceSources)
    .where(isOwn(context))
    .orderBy(columns.name, columns.createdAt);
  const { company, settings } = await loadSeller(context);
  const sources = rows.map((row) => ({
    ...row,
    read: row.list ? readList(row.list, row.answers, settings.smallBusiness === true) : undefined,
  }));
  const asRead = sources.flatMap(({ id, name, answers, read, reading }): Candidate[] => {
    const source = { id, name, answers, isDocument: !read };
    if (reading) return [{ ...statedInDocument(reading, company), source, line: 0, originalId: id }];
    return read?.candidates.map((one) => ({ ...one, source })) ?? [];
  });
  const correctionsOf = new Map(
    rows.map(({ id, corrections }): [string | undefined, Source["corrections"]] => [id, corrections]),
  );
  const withCorrections = (one: Candidate): Candidate => {
    const values = correctionsOf.get(one.source?.id)?.[one.line];
    return values ? corrected(one, values as Entered) : one;
  };
  // A list's row is corrected as the preview shows it, with what its document adds.
  const joined = joinedWithDocuments(asRead.map((one) => (one.originalId ? withCorrections(one) : one)));
  return { sources, candidates: joined.map((one) => (one.source?.isDocument ? one : withCorrections(one))) };
}

type Dropped = Pick<InvoiceSource, "userId" | "name"> &
  Partial<Pick<InvoiceSource, "list" | "reading" | "contentType" | "bytes">>;

/** A file that is there already is not added again. */
export async function addSource({ tx, actor }: Context, source: Dropped): Promise<void> {
  const { userId, list, reading: read } = source;
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`invoice sources ${userId}`}))`);
  const mark = fingerprint(list ?? [read, source.bytes?.length]);
  const [held = { files: 0, rows: 0, bytes: 0, same: 0 }] = await tx
    .select({
      files: sql`count(*)`.mapWith(Number),
      rows: sql`coalesce(sum(coalesce(jsonb_array_length(list -> 'rows'), 1)), 0)`.mapWith(Number),
      bytes: sql`coalesce(sum(octet_length(bytes)), 0)`.mapWith(Number),
      same: sql`count(*) filter (where fingerprint = ${mark})`.mapWith(Number),
    })
    .from(invoiceSources)
    .where(eq(invoiceSources.userId, userId));
  if (held.same > 0) return;
  const { files, rows, megabytes } = invoiceImportLimits;
  const isHeavy = held.bytes + (source.bytes?.length ?? 0) > megabytes * megabyte;
  if (isHeavy || held.files >= files || held.rows + (list?.rows.length ?? 1) > rows) {
    const [most, mostRows] = [files, rows].map((count) => count.toLocaleString("de"));
    refuse("previewFull", {
      de: `Eine Vorschau fasst ${most} Dateien mit zusammen ${mostRows} Zeilen und ${megabytes} MB. Importieren oder entfernen Sie erst, was dort wartet.`,
      en: `A preview holds ${most} files with ${mostRows} rows and ${megabytes} MB in all. First import or remove what is waiting there.`,
    });
  }
  await tx.insert(invoiceSources).values({ ...source, fingerprint: mark, companyId: actor.companyId });
}

export async function removeSources(context: Context, ids: readonly string[]): Promise<void> {
  await context.tx.delete(invoiceSources).where(and(isOwn(context), among(invoiceSources.id, ids)));
}

const sourceId = z.guid();
export const sourceRow = z.strictObject({ sourceId, line: z.int().nonnegative() });
export const sourceChange = z.union([
  z.strictObject({ remove: z.array(sourceId).max(invoiceImportLimits.files) }),
  z.strictObject({
    sourceId,
    answers: z.record(
      z
        .string()
        .regex(/^[a-z]+(\.\w{1,10})?$/i)
        .max(30),
      z.string().max(30),
    ),
  }),
  sourceRow.extend({ values: z.record(z.string(), z.unknown()) }),
]);

export type SourceChange = z.infer<typeof sourceChange>;

/** Takes files out of the preview, answers a file's questions, or confirms an invoice with these changes to its values. */
export function changeSources(host: Host, person: Member, change: SourceChange): Promise<void> {
  return noting(host, asBookkeeper(person), async (context) => {
    if ("remove" in change) return removeSources(context, change.remove);
    const isMeant = and(isOwn(context), eq(invoiceSources.id, change.sourceId));
    const added = (values: object): SQL => sql`${JSON.stringify(values)}::text::jsonb`;
    if ("answers" in change) {
      await context.tx
        .update(invoiceSources)
        .set({ answers: sql`answers || ${added(change.answers)}` })
        .where(isMeant);
      return;
    }
    const values = readEntered(
      change.values,
      (await candidateAt(context, change.sourceId, change.line)).values,
    );
    await context.tx
      .update(invoiceSources)
      .set({ corrections: sql`corrections || ${added({ [change.line]: values })}` })
      .where(isMeant);
  });
}

/** The form in which a person checks or corrects one invoice of the preview. */
export function fieldsOfRow(
  host: Host,
  person: Member,
  row: z.infer<typeof sourceRow>,
): Promise<FieldView[]> {
  return reading(host, asBookkeeper(person), async (context) => {
    const { values } = await candidateAt(context, row.sourceId, row.line);
    return importForm(values.currency).view(values);
  });
}

async function candidateAt(context: Context, id: string, line: number): Promise<Candidate> {
  const { candidates } = await readSources(context);
  return candidates.find((one) => one.source?.id === id && one.line === line) ?? refuseAsNotFound();
}

/** For the person who checks what was read from it. */
export function downloadSource(host: Host, person: Member, id: string): Promise<NamedFile> {
  return reading(host, asBookkeeper(person), async (context) => {
    if (!sourceId.safeParse(id).success) refuseAsNotFound();
    const [found] = await context.tx
      .select()
      .from(invoiceSources)
      .where(and(isOwn(context), eq(invoiceSources.id, id)));
    if (!found?.bytes || !found.contentType) refuseAsNotFound();
    return { fileName: found.name, contentType: found.contentType, bytes: found.bytes };
  });
}
