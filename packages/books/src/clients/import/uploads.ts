import {
  type Access,
  type Context,
  fingerprint,
  type Host,
  type Member,
  noting,
  reading,
  refuse,
} from "@prokura/core";
import { clients, clientUploads } from "@prokura/db";
import { eq } from "drizzle-orm";
import { bookkeepers, isTrading } from "../../audience";
import { type ImportPlan, planImport } from "./plan";
import { type ClientList, readClientList } from "./read-list";

export interface ImportPreview extends ImportPlan {
  /** What `client.import` takes. Absent where nobody would be added. */
  upload?: string;
  ignored: string[];
}

async function planFor({ tx }: Context, list: ClientList): Promise<ImportPlan> {
  const { number, name, kind, email, street, postcode, city } = clients;
  return planImport(
    list,
    await tx.select({ number, name, kind, email, street, postcode, city }).from(clients).orderBy(number),
  );
}

/** Adds nobody. The file is kept, in place of this person's last one, until it is imported or a day old. */
export async function previewClientImport(
  host: Host,
  actor: Member,
  bytes: Uint8Array,
): Promise<ImportPreview> {
  const access: Access = { actor, roles: bookkeepers, suits: isTrading };
  // Rights first, since reading a file takes a while.
  await reading(host, access, async () => {});
  const list = readClientList(bytes);
  return noting(host, access, async (context) => {
    const plan = await planFor(context, list);
    const { companyId, userId } = clientUploads;
    const upload = { id: crypto.randomUUID(), bytes, plan: fingerprint(plan.added), createdAt: new Date() };
    if (plan.added.length === 0) {
      await context.tx.delete(clientUploads).where(eq(userId, actor.userId));
      return { ...plan, ignored: list.ignored };
    }
    await context.tx
      .insert(clientUploads)
      .values({ ...upload, companyId: actor.companyId, userId: actor.userId })
      .onConflictDoUpdate({ target: [companyId, userId], set: upload });
    return { ...plan, ignored: list.ignored, upload: upload.id };
  });
}

/** Exactly what the upload's preview showed, or a refusal. */
export async function previewedPlan(context: Context, id: string): Promise<ImportPlan> {
  const [upload] = await context.tx.select().from(clientUploads).where(eq(clientUploads.id, id));
  const plan = upload && (await planFor(context, readClientList(upload.bytes)));
  if (plan && fingerprint(plan.added) === upload.plan) return plan;
  refuse("conflict", {
    de: "Die Vorschau gilt nicht mehr, weil sich seither etwas geändert hat. Es wurde nichts importiert. Prüfen Sie eine neue Vorschau.",
    en: "The preview no longer holds, because something has changed since. Nothing was imported. Check a new preview.",
  });
}
