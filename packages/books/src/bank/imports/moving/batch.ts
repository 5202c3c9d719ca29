import type { Context } from "@prokura/core";
import { sql } from "drizzle-orm";

/** The trail names the import, and not each of its transactions. */
export async function asBatch({ tx }: Context, write: () => PromiseLike<unknown>): Promise<void> {
  await tx.execute(sql`select set_config('prokura.batch', 'on', true)`);
  await write();
  await tx.execute(sql`select set_config('prokura.batch', 'off', true)`);
}
