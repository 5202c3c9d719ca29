import {
  type Context,
  type Host,
  type Member,
  noting,
  reading,
  refuse,
  refuseAsNotFound,
  typedText,
} from "@prokura/core";
import { transactions, uploadPlaces, uploads } from "@prokura/db";
import { and, eq, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { asBookkeeper } from "../audience";
import { maxUploadBytes, megabyte, tooLarge } from "../reading/limits";
import { announceUploads, queueReading } from "./queue";

/** Of a company. An archive counts as one file until it is unpacked. */
const uploadLimits = { perMinute: 200, waiting: 1000, waitingMegabytes: 500 };

const dropInput = z.object({
  name: z.string(),
  place: z.enum(uploadPlaces),
  conversationId: z.guid().optional(),
  afterSeq: z.coerce.number().pipe(z.int32().nonnegative()).optional(),
  transactionId: z.guid().optional(),
});

/** What a browser says of a file: its name, where it was dropped, and what it is the receipt for. */
export type Drop = z.infer<typeof dropInput>;

export interface IncomingFile {
  /** A `Drop`, unchecked. */
  drop: unknown;
  size: number;
  /** Called only once the person's rights and the limits allow it. */
  read(): Promise<Uint8Array>;
}

/** Keeps a dropped file and has a job read it. */
export async function receiveUpload(host: Host, person: Member, file: IncomingFile): Promise<{ id: string }> {
  const access = asBookkeeper(person);
  const drop = await reading(host, access, async (context) => {
    await requireRoom(context, file.size);
    return checkedDrop(context, file.drop);
  });
  const bytes = await file.read();
  return noting(host, access, async (context) => {
    const { companyId, userId } = person;
    // Files that arrive together are counted one after another.
    await context.tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`uploads ${companyId}`}))`);
    await requireRoom(context, bytes.length);
    const id = crypto.randomUUID();
    const name = fileNameOf(drop.name);
    await context.tx
      .insert(uploads)
      .values({ ...drop, id, companyId, userId, name, bytes, size: bytes.length });
    await queueReading(context, id);
    await announceUploads(context);
    return { id };
  });
}

/** A long one keeps its end, which has the extension. */
export function fileNameOf(given: string): string {
  const letters = [...(typedText(given).split(/[/\\]/).at(-1) || "Upload")];
  return (letters.length > 120 ? [...letters.slice(0, 99), "…", ...letters.slice(-20)] : letters).join("");
}

async function checkedDrop({ tx }: Context, given: unknown): Promise<Drop> {
  const drop =
    dropInput.safeParse(given).data ??
    refuse("invalidInput", { de: "Diese Anfrage ist nicht lesbar.", en: "This request cannot be read." });
  if (drop.transactionId && (await tx.$count(transactions, eq(transactions.id, drop.transactionId))) === 0)
    refuseAsNotFound();
  return drop;
}

async function requireRoom({ tx, actor }: Context, size: number): Promise<void> {
  if (!(size <= maxUploadBytes)) refuse("tooLarge", tooLarge);
  const { perMinute, waiting, waitingMegabytes } = uploadLimits;
  const isRecent = and(isNull(uploads.archiveId), sql`${uploads.createdAt} > now() - interval '1 minute'`);
  const waits = sql`${uploads.bytes} is not null`;
  const [load = { recent: 0, files: 0, bytes: 0 }] = await tx
    .select({
      recent: sql`count(*) filter (where ${isRecent})`.mapWith(Number),
      files: sql`count(*) filter (where ${waits})`.mapWith(Number),
      bytes: sql`coalesce(sum(${uploads.size}) filter (where ${waits}), 0)`.mapWith(Number),
    })
    .from(uploads)
    .where(eq(uploads.companyId, actor.companyId));
  if (load.recent >= perMinute) {
    refuse("tooManyUploads", {
      de: `Mehr als ${perMinute} Dateien pro Minute sind nicht möglich. Warten Sie kurz, oder laden Sie sie zusammen als ZIP hoch.`,
      en: `There can be at most ${perMinute} files a minute. Wait a moment, or upload them together as a ZIP.`,
    });
  }
  if (load.files >= waiting || load.bytes + size > waitingMegabytes * megabyte) {
    refuse("tooManyWaiting", {
      de: `Es können höchstens ${waiting} Dateien mit zusammen ${waitingMegabytes} MB warten. Versuchen Sie es wieder, wenn die bisherigen gelesen sind.`,
      en: `At most ${waiting} files of ${waitingMegabytes} MB in all can wait. Try again once the earlier ones have been read.`,
    });
  }
}
