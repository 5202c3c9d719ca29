import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import type { EricSettings } from "@prokura/services";

/** The PIN is no part of it: a short one could be guessed from the hash. */
export function watchIdentity({
  library,
  certificate,
  herstellerId,
}: EricSettings): () => Promise<string | undefined> {
  const files = [library, certificate];
  let last: { stamp: string; identity: string } | undefined;

  async function read(): Promise<string> {
    const stats = await Promise.all(files.map((file) => stat(file)));
    const stamp = stats.map(({ ino, size, ctimeMs }) => [ino, size, ctimeMs]).join();
    if (last?.stamp !== stamp) {
      const hash = createHash("sha256").update(herstellerId);
      for (const file of files) hash.update(await readFile(file));
      last = { stamp, identity: hash.digest("hex") };
    }
    return last.identity;
  }
  return () => read().catch(() => undefined);
}
