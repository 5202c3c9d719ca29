import type { z } from "zod";

export type Query = Promise<Record<string, string | string[] | undefined>>;

/** An empty control narrows nothing. Undefined where the address holds something unreadable. */
export async function readQuery<Read>(schema: z.ZodType<Read>, query: Query): Promise<Read | undefined> {
  const given = Object.entries(await query).filter(([, value]) => value !== "");
  return schema.safeParse(Object.fromEntries(given)).data;
}
