import type { Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { receiptNumber } from "../receipts/find";

/** A receipt or an issued invoice. Its id is also its GUID in DATEV, and so the same in every export. */
export interface Document {
  id: string;
  name: string;
  /** Of a receipt or an imported original. An invoice's file may not be rendered yet. */
  fileId: string | null;
}

interface Found extends Omit<Document, "name"> {
  number: string;
  isReceipt: boolean;
  contentType: string | null;
}

const endings: Record<string, string> = {
  "application/pdf": "pdf",
  "application/xml": "xml",
  "image/jpeg": "jpg",
  "image/png": "png",
  "image/tiff": "tif",
};

/** An invoice from elsewhere has only the file that it came with, and none once its import is taken back. */
const hasDocument = sql`(select import_id is null or exists (select from invoice_files where invoice_id = invoices.id)
  from invoices where id = coalesce(entry.correction_id, entry.invoice_id))`;

/** Each entry with each of its documents. A payment has none: it carries the number of its invoice. */
function linksOf(entries: SQL): SQL {
  return sql`select entry.id as entry_id, linked.* from (${entries}) entry, lateral (
      select coalesce(correction_id, invoice_id) as id, true as is_invoice
        where invoice_id is not null and payment_id is null and kind <> 'clearing' and ${hasDocument}
      union all select receipt_id, false from bills where bills.id = bill_id and kind = 'bill' and receipt_id is not null
      union all select receipt_id, false from receipt_links where receipt_links.transaction_id = entry.transaction_id
      offset 0) linked`;
}

/** A photo of another kind, such as an iPhone's HEIC, goes as the JPEG that was made of it. */
function described(links: SQL): SQL {
  return sql`select link.*, coalesce(receipt.number::text, (select number from invoices where id = link.id)) as number,
      receipt.number is not null as "isReceipt", kept.id as "fileId", (select content_type from files where id = kept.id) as "contentType"
    from (${links}) link left join lateral (
      select number, case when (select content_type from files where id = file_id) in ${Object.keys(endings)}
        then file_id else coalesce(picture_ids[1], file_id) end as file_id
      from receipts where id = link.id offset 0) receipt on true,
      lateral (select coalesce(receipt.file_id,
        (select file_id from invoice_files where invoice_id = link.id and format = 'original')) as id offset 0) kept`;
}

function named<One extends Found>(found: One): One & Document {
  const { number, isReceipt, contentType } = found;
  const stem = isReceipt ? receiptNumber(Number(number)) : `Rechnung_${number.replace(/[^A-Za-z\d-]/g, "_")}`;
  return {
    ...found,
    name: `${stem}.${contentType ? (endings[contentType] ?? contentType.split("/")[1]) : "pdf"}`,
  };
}

export async function documentsOfEntries(
  { tx }: Context,
  entries: SQL,
): Promise<(Document & { entryId: number })[]> {
  const links = sql`select entry_id::float8 as "entryId", id from (${linksOf(entries)}) links`;
  const found = await rowsOf<Found & { entryId: number }>(
    tx,
    sql`${described(links)} order by receipt.number`,
  );
  return found.map(named);
}

/** Each once, in the order of their ids. */
export async function documentsAfter(
  { tx }: Context,
  entries: SQL,
  after: string | undefined,
  limit: number,
): Promise<Document[]> {
  const links = sql`select distinct id from (${linksOf(entries)}) links
    where ${after ? sql`id > ${after}` : sql`true`} order by id limit ${limit}`;
  return (await rowsOf<Found>(tx, sql`${described(links)} order by link.id`)).map(named);
}

export interface DocumentTally {
  invoices: number;
  receipts: number;
  bytes: number;
}

export async function tallyDocuments({ tx }: Context, entries: SQL): Promise<DocumentTally> {
  const links = sql`select distinct id, is_invoice from (${linksOf(entries)}) links`;
  const fileId = sql`coalesce("fileId",
    (select file_id from invoice_files where invoice_id = document.id and format = 'zugferd'))`;
  const [tally] = await rowsOf<DocumentTally>(
    tx,
    sql`select count(*) filter (where is_invoice)::int as invoices, count(*) filter (where not is_invoice)::int as receipts,
          coalesce(sum((select octet_length(bytes) from files where id = ${fileId})), 0)::float8 as bytes
        from (${described(links)}) document`,
  );
  return tally as DocumentTally;
}
