import { type Access, type Host, reading, refuseAsNotFound } from "@prokura/core";
import { readFile } from "@prokura/services";
import { writeXml } from "@prokura/services/xml";
import { type ZipEntry, zipped } from "@prokura/services/zip";
import { invoiceFile } from "../documents/store-file-job";
import { type Document, documentsAfter } from "./documents";
import { entriesIn, type Scope } from "./scope";

/** DATEV's Belegtransfer takes 4,999 documents and 465 MB at a time. A package ends with the file that passes ours. */
const packageLimits = { documents: 4999, bytes: 400 * 1024 ** 2 };

const namespace = "http://xml.datev.de/bedi/tps/document/v06.0";

/** Tells DATEV which file each Beleglink means. */
function indexOf(documents: readonly Document[], madeAt: Date): string {
  return writeXml({
    archive: {
      "@xmlns": namespace,
      "@xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
      "@xsi:schemaLocation": `${namespace} Document_v060.xsd`,
      "@version": "6.0",
      "@generatingSystem": "Prokura",
      header: { date: madeAt.toISOString().slice(0, 19) },
      content: {
        document: documents.map(({ id, name }) => ({
          "@guid": id,
          extension: { "@xsi:type": "File", "@name": name },
        })),
      },
    },
  });
}

async function bytesOf(host: Host, access: Access, { id, fileId }: Document): Promise<Uint8Array> {
  const file = fileId
    ? await reading(host, access, ({ tx }) => readFile(tx, fileId))
    : await invoiceFile(host, access, id, "zugferd");
  return (file ?? refuseAsNotFound()).bytes;
}

/** `Belege.zip`, and further ones where it would be too large. One document is in memory at a time. */
export async function* documentPackages(
  host: Host,
  access: Access,
  scope: Scope & { madeAt: Date },
  limits = packageLimits,
): AsyncGenerator<ZipEntry> {
  let after: string | undefined;

  async function* packed(waiting: readonly Document[]): AsyncGenerator<ZipEntry> {
    let [count, size] = [0, 0];
    for (const document of waiting) {
      if (size >= limits.bytes) break;
      const content = await bytesOf(host, access, document);
      [count, size, after] = [count + 1, size + content.length, document.id];
      yield { path: document.name, content };
    }
    yield { path: "document.xml", content: Buffer.from(indexOf(waiting.slice(0, count), scope.madeAt)) };
  }
  for (let part = 1; ; part++) {
    const waiting = await reading(host, access, (context) =>
      documentsAfter(context, entriesIn(scope), after, limits.documents),
    );
    if (waiting.length === 0) return;
    yield { path: `Belege${part > 1 ? `_Teil-${part}` : ""}.zip`, content: zipped(packed(waiting)) };
  }
}
