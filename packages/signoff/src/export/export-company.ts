import { type Access, dayOf, reading, refuseAsNotFound } from "@prokura/core";
import type { Platform } from "@prokura/services";
import { eq } from "drizzle-orm";
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { type Person, requirePerson } from "../person";
import { nameFiles } from "./file-names";
import { formatNote } from "./format-note";
import { exportTables } from "./tables";

export interface Export {
  fileName: string;
  /** The ZIP. Files are read as it is sent, so only one of them is in memory at a time. */
  chunks: AsyncIterable<Uint8Array>;
}

type Entry = [file: ZipDeflate | ZipPassThrough, bytes: Uint8Array];

export async function exportCompany(platform: Platform, person: Person): Promise<Export> {
  requirePerson(person);
  const access: Access = { actor: person, roles: ["owner"] };
  const { tables, files } = await reading(platform, access, async (context) => ({
    tables: await exportTables(context.tx, person),
    files: await nameFiles(context),
  }));

  async function* entries(): AsyncIterable<Entry> {
    yield [new ZipDeflate("README.txt"), strToU8(formatNote)];
    for (const { name, json } of tables) yield [new ZipDeflate(`tables/${name}.json`), strToU8(json)];
    for (const { holder, id, path } of files) {
      const [file] = await reading(platform, access, ({ tx }) =>
        tx.select({ bytes: holder.bytes }).from(holder).where(eq(holder.id, id)),
      );
      yield [new ZipPassThrough(path), (file ?? refuseAsNotFound()).bytes];
    }
  }
  return { fileName: `Prokura-Export-${dayOf(new Date())}.zip`, chunks: zipped(entries()) };
}

async function* zipped(entries: AsyncIterable<Entry>): AsyncIterable<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const [file, bytes] of entries) {
    zip.add(file);
    file.push(bytes, true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
