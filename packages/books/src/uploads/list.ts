import { type Context, type Host, isEntitled, type Member, noting } from "@prokura/core";
import { bills, imports, receiptLinks, receipts, type Upload, uploads } from "@prokura/db";
import { and, desc, eq, getTableColumns, inArray, or, type SQL, sql } from "drizzle-orm";
import { asBookkeeper, bookkeepers, isTrading } from "../audience";
import { hasTwin } from "../receipts/twins";
import { type Outcome, outcomeOf, type UploadRow } from "./outcome";
import { announceUploads } from "./queue";

export type ShownUpload = Outcome &
  Pick<
    Upload,
    "id" | "archiveId" | "name" | "kind" | "place" | "afterSeq" | "transactionId" | "state" | "percent"
  >;

/** More than the largest archive has. */
const mostShown = 600;

export const isUnfinished = inArray(uploads.state, ["waiting", "reading"]);

/** The latest that match, oldest first. */
export async function uploadRows({ tx, actor }: Context, where: SQL | undefined): Promise<UploadRow[]> {
  const { bytes, ...columns } = getTableColumns(uploads);
  const { id, number, merchant, fileName, issuedOn, gross, currency, unsure } = receipts;
  const rows = await tx
    .select({
      upload: columns,
      receipt: { id, number, merchant, fileName, issuedOn, gross, currency, unsure },
      bill: { id: bills.id, number: bills.number, status: bills.status },
      statement: { status: imports.status, moving: imports.moving },
      hasTwin,
      isLinked: sql<boolean>`exists (select from ${receiptLinks} where ${receiptLinks.receiptId} = ${id})`,
    })
    .from(uploads)
    .leftJoin(receipts, eq(receipts.id, uploads.receiptId))
    .leftJoin(imports, eq(imports.id, uploads.importId))
    .leftJoin(bills, eq(bills.receiptId, receipts.id))
    .where(and(eq(uploads.companyId, actor.companyId), sql`${uploads.userId} = ${actor.userId}`, where))
    .orderBy(desc(uploads.createdAt), desc(uploads.name))
    .limit(mostShown);
  return rows.reverse();
}

/** The person's own: those in this chat, and those dropped on a page in the last day. Null where they may not upload. */
export async function listUploads(context: Context, conversationId: string): Promise<ShownUpload[] | null> {
  if (!isEntitled({ roles: bookkeepers, suits: isTrading }, context)) return null;
  const isOnPage = sql`${uploads.place} <> 'chat' and not ${uploads.isDismissed}
    and ${uploads.createdAt} > now() - interval '1 day'`;
  const rows = await uploadRows(context, or(eq(uploads.conversationId, conversationId), sql`(${isOnPage})`));
  return rows.map((row) => {
    const { id, archiveId, name, kind, place, afterSeq, transactionId, state, percent } = row.upload;
    const shown = { id, archiveId, name, kind, place, afterSeq, transactionId, state, percent };
    return { ...shown, ...outcomeOf(context, row) };
  });
}

/** Takes finished files off the person's list. What came of them stays. */
export function dismissUploads(host: Host, person: Member, ids: string[]): Promise<void> {
  return noting(host, asBookkeeper(person), async (context) => {
    const isMeant = or(inArray(uploads.id, ids), inArray(uploads.archiveId, ids));
    await context.tx
      .update(uploads)
      .set({ isDismissed: true })
      .where(and(eq(uploads.userId, person.userId), isMeant));
    await announceUploads(context);
  });
}
