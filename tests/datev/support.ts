import { buffer } from "node:stream/consumers";
import { downloadDatev } from "@prokura/books";
import { readDatevFile } from "@prokura/testing";
import { unzipSync } from "fflate";

export const numbers = { datevAdvisor: 1001, datevClient: 456 };

/** The download, taken apart. */
export async function openExport(app, person, input: object) {
  const { fileName, chunks } = await downloadDatev(app.platform, person, { ...numbers, ...input });
  const files = unzipSync(await buffer(chunks));
  const named = (start: string) => Object.keys(files).filter((name) => name.startsWith(start));
  return {
    fileName,
    files,
    batches: named("EXTF_Buchungsstapel").map((name) => readDatevFile(files[name])),
    documents: Object.assign({}, ...named("Belege").map((name) => unzipSync(files[name]))),
    note: Buffer.from(files["Hinweise.txt"]).toString(),
  };
}
