import {
  anyRole,
  type Context,
  checkChanges,
  type Host,
  type Member,
  reading,
  refuseAsNotFound,
  writing,
} from "@prokura/core";
import { changes } from "@prokura/db";
import { readFile, storeFile } from "@prokura/services";
import { fitLogo } from "@prokura/services/pdf";
import { sql } from "drizzle-orm";
import { asBookkeeper } from "../audience";
import { loadSettings, saveSettings } from "../settings/load";
import type { NamedFile } from "./invoice-file";

/** `revision` is what Undo takes back, if anything changed. */
export interface LogoChange {
  revision?: number;
}

/** A change of the settings like any other, in the trail and for Undo. It is no action, since no tool takes bytes. */
function changeSettings(
  host: Host,
  person: Member,
  change: (context: Context) => Promise<void>,
): Promise<LogoChange> {
  return writing(host, asBookkeeper(person), { action: "invoice.update_settings" }, async (context) => {
    await change(context);
    return (await checkChanges(context)) ? { revision: context.revision } : {};
  });
}

export async function uploadLogo(host: Host, person: Member, bytes: Uint8Array): Promise<LogoChange> {
  // Nothing is decoded for someone who may not save it.
  await reading(host, asBookkeeper(person), async () => {});
  const logo = await fitLogo(bytes);
  return changeSettings(host, person, async (context) => {
    const logoFileId = await storeFile(context.tx, { ...logo, companyId: person.companyId });
    await saveSettings(context, { logoFileId });
  });
}

/** The file stays, for Undo and for the invoices that were issued with it. */
export function removeLogo(host: Host, person: Member): Promise<LogoChange> {
  return changeSettings(host, person, async (context) => {
    if ((await loadSettings(context)).logoFileId) await saveSettings(context, { logoFileId: null });
  });
}

/** The present logo or an earlier one, and no other file. */
export async function readLogo(host: Host, person: Member, fileId: string): Promise<NamedFile> {
  const file = await reading(host, { actor: person, roles: anyRole }, async ({ tx }) => {
    const wasSet = sql`${changes.rowId} in (select id from billing_settings)
      and ${fileId.toLowerCase()} in (${changes.after} #>> '{}', ${changes.after} ->> 'logo_file_id')`;
    return (await tx.$count(changes, wasSet)) > 0 ? readFile(tx, fileId) : undefined;
  });
  if (!file) refuseAsNotFound();
  return { ...file, fileName: file.contentType.replace("image/", "logo.") };
}
