import type { Context } from "@prokura/core";
import { uploads } from "@prokura/db";
import { and, eq, inArray, sql } from "drizzle-orm";
import { receiptNumber } from "../receipts/find";
import { uploadRows } from "./list";
import { outcomeOf, type UploadRow } from "./outcome";

const mostTold = 10;

const isFinished = ({ upload: { state } }: UploadRow): boolean => state === "read" || state === "failed";

/** For the model: the files in this chat whose result it has not heard. */
export async function uploadNews(context: Context): Promise<object | undefined> {
  const { tx, actor } = context;
  if (!actor.conversationId) return undefined;
  const rows = await uploadRows(
    context,
    and(
      eq(uploads.conversationId, actor.conversationId),
      eq(uploads.isTold, false),
      // The statements in an archive have its preview.
      sql`(${uploads.archiveId} is null or ${uploads.importId} is null)`,
    ),
  );
  if (rows.length === 0) return undefined;
  const told = rows.filter(isFinished).map(({ upload }) => upload.id);
  await tx.update(uploads).set({ isTold: true }).where(inArray(uploads.id, told));
  return {
    userUploaded: rows.slice(-mostTold).map((row) => {
      const { notes, warnings } = outcomeOf(context, row);
      return {
        file: row.upload.name,
        receipt: row.receipt ? receiptNumber(row.receipt.number) : undefined,
        import: row.upload.importId ?? undefined,
        result: isFinished(row) ? [...notes, ...warnings].map(({ en }) => en).join(" ") : "Still being read.",
      };
    }),
    moreFiles: rows.length > mostTold ? rows.length - mostTold : undefined,
  };
}
