import {
  type Context,
  type Host,
  type Member,
  noting,
  refuse,
  refuseAsNotFound,
  typedText,
} from "@prokura/core";
import { bankAccountKinds, type Import, importFiles, importRows, importSections, imports } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { asBookkeeper } from "../../audience";
import { mappingSchema } from "../../reading/statements/mapping";
import { announceUploads } from "../../uploads/queue";
import { everyAccount } from "../accounts/find";
import { possibleAccounts } from "./comparing/assign-accounts";
import { isPreview, loadImport, sectionsOf } from "./find";
import { isList, isPlainSource, plainTarget } from "./lists/sources";
import { queueWork } from "./queue";
import { isStale, isStalled, renewPreview } from "./renew";
import { noteOn } from "./steps";

const newAccount = z.object({ name: z.string().max(100), kind: z.enum(bankAccountKinds) });

export const previewChange = z.discriminatedUnion("do", [
  z.object({
    do: z.literal("choose"),
    accountKey: z.string(),
    account: z.union([z.guid(), z.enum(["cash", "private"]), newAccount]),
  }),
  z.object({ do: z.literal("map"), fileId: z.guid(), mapping: mappingSchema }),
  z.object({ do: z.literal("leaveOut"), fileId: z.guid() }),
  z.object({ do: z.literal("discard") }),
  /** Where it is out of date, or its work has stalled. */
  z.object({ do: z.literal("renew") }),
]);

export type PreviewChange = z.infer<typeof previewChange>;

/** What a person says on a preview. None of it is business state until `bank.import_statement` commits it. */
export function changePreview(host: Host, person: Member, id: string, change: PreviewChange): Promise<void> {
  return noting(host, asBookkeeper(person), async (context) => {
    const { tx } = context;
    const found = await loadImport(context, id, { lock: true });
    if (change.do === "renew") return revive(context, found);
    if (!isPreview(found)) {
      refuse("alreadyImported", {
        de: "Dieser Kontoauszug wurde inzwischen importiert.",
        en: "This statement has been imported in the meantime.",
      });
    }
    if (change.do === "choose") return choose(context, found, change);
    const ofImport = eq(importFiles.importId, id);
    if (change.do !== "discard") {
      const isFile = and(ofImport, eq(importFiles.id, change.fileId));
      if (change.do === "map") await tx.update(importFiles).set({ mapping: change.mapping }).where(isFile);
      else await tx.delete(importFiles).where(isFile);
      if ((await tx.$count(importFiles, ofImport)) > 0) return readAgain(context, found);
    }
    await tx.delete(importRows).where(eq(importRows.importId, id));
    await tx.delete(imports).where(eq(imports.id, id));
    await announceUploads(context);
  });
}

async function readAgain(context: Context, { id, version }: Import): Promise<void> {
  await noteOn(context, id, { status: "reading", version: version + 1 });
  await queueWork(context, id);
}

async function revive(context: Context, found: Import): Promise<void> {
  if (await isStale(context, found, await sectionsOf(context, found.id))) return renewPreview(context, found);
  if (!isStalled(found)) return;
  await noteOn(context, found.id, {});
  await queueWork(context, found.id);
}

async function choose(
  context: Context,
  found: Import,
  { accountKey, account }: PreviewChange & { do: "choose" },
): Promise<void> {
  const section = (await sectionsOf(context, found.id)).find((one) => one.accountKey === accountKey);
  if (!section || (found.status !== "waiting" && found.status !== "comparing")) refuseAsNotFound();
  const possible = possibleAccounts(section, await everyAccount(context));
  const choice =
    typeof account === "string" && isList(section) && isPlainSource(account)
      ? plainTarget(account, possible)
      : typeof account === "string"
        ? { accountId: (possible.find(({ id }) => id === account) ?? refuseAsNotFound()).id, isNew: false }
        : { accountId: null, isNew: true, name: typedText(account.name) || section.name, kind: account.kind };
  await context.tx
    .update(importSections)
    .set({ ...choice, isChosen: true })
    .where(and(eq(importSections.importId, found.id), eq(importSections.accountKey, accountKey)));
  await renewPreview(context, found);
}
