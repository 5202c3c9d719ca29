import { Zip, ZipDeflate, ZipPassThrough } from "fflate";

export interface ZipEntry {
  path: string;
  content: Uint8Array | AsyncIterable<Uint8Array>;
  /** Only text is worth compressing. */
  isText?: boolean;
}

export interface StreamedZip {
  fileName: string;
  chunks: AsyncIterable<Uint8Array>;
}

/** Each entry is read to its end, and passed on, before the next is asked for. */
export async function* zipped(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const { path, content, isText } of entries) {
    const file = isText ? new ZipDeflate(path) : new ZipPassThrough(path);
    zip.add(file);
    for await (const piece of Symbol.asyncIterator in content ? content : [content]) {
      file.push(piece);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
