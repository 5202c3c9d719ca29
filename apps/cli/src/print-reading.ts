import { readFile, stat } from "node:fs/promises";
import { readToJson } from "@prokura/books/reading";
import { localize } from "@prokura/core/pure";

/** As much as a statement may have. More is not even loaded. */
const mostMegabytes = 100;

export async function printReading(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new Error(`There is no file ${path}.`);
  if (found.isDirectory()) throw new Error(`${path} is a folder. Name one file, or a ZIP of several.`);
  if (found.size > mostMegabytes * 2 ** 20)
    throw new Error(`${path} is larger than ${mostMegabytes} MB. Please split it.`);
  // Decoders print their complaints with `console.log`, and stdout is for the JSON alone.
  console.log = console.error;
  const read = localize(await readToJson(await readFile(path)), "en");
  if ("problems" in read) for (const { file, cause } of read.problems) console.error(`${file}: ${cause}`);
  process.stdout.write(`${JSON.stringify(read, null, 2)}\n`);
}
