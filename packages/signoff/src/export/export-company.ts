import { type Access, dayOf, reading, refuseAsNotFound } from "@prokura/core";
import type { Platform } from "@prokura/services";
import { type StreamedZip, type ZipEntry, zipped } from "@prokura/services/zip";
import { eq } from "drizzle-orm";
import { strToU8 } from "fflate";
import { type Person, requirePerson } from "../person";
import { nameFiles } from "./file-names";
import { formatNote } from "./format-note";
import { exportTables } from "./tables";

/** Files are read as the ZIP is sent, so only one of them is in memory at a time. */
export async function exportCompany(platform: Platform, person: Person): Promise<StreamedZip> {
  requirePerson(person);
  const access: Access = { actor: person, roles: ["owner"] };
  const { tables, files } = await reading(platform, access, async (context) => ({
    tables: await exportTables(context.tx, person),
    files: await nameFiles(context),
  }));

  async function* entries(): AsyncIterable<ZipEntry> {
    yield { path: "README.txt", content: strToU8(formatNote), isText: true };
    for (const { name, json } of tables)
      yield { path: `tables/${name}.json`, content: strToU8(json), isText: true };
    for (const { holder, id, path } of files) {
      const [file] = await reading(platform, access, ({ tx }) =>
        tx.select({ bytes: holder.bytes }).from(holder).where(eq(holder.id, id)),
      );
      yield { path, content: (file ?? refuseAsNotFound()).bytes };
    }
  }
  return { fileName: `Prokura-Export-${dayOf(new Date())}.zip`, chunks: zipped(entries()) };
}
