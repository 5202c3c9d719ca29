import { importFiles } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import type { Step } from "../steps";

const sliceBytes = 1024 * 1024;

/** In slices, since the database sends bytes as text of twice their size. A worker shares them and needs no copy. */
export async function bytesOfFile(
  step: Step,
  { id, size }: { id: string; size: number },
): Promise<Uint8Array> {
  const bytes = new Uint8Array(new SharedArrayBuffer(size));
  for (let from = 0; from < size; from += sliceBytes) {
    const slice = sql<Uint8Array>`substring(${importFiles.bytes} from ${from + 1}::int for ${sliceBytes}::int)`;
    const [found] = await step(({ tx }) =>
      tx.select({ slice }).from(importFiles).where(eq(importFiles.id, id)),
    );
    if (!found) throw new Error("The file has gone.");
    bytes.set(found.slice, from);
  }
  return bytes;
}

export const sizeOfFile = sql<number>`length(${importFiles.bytes})`;
