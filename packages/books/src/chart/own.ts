import type { Context } from "@prokura/core";
import { type Category, type Chart, ownAccounts } from "@prokura/db";
import { eq } from "drizzle-orm";

export interface OwnAccount {
  id: string;
  name: string;
  category: Category;
  numbers: Record<Chart, number>;
}

export async function ownAccountsOf({ tx, actor }: Context): Promise<OwnAccount[]> {
  const rows = await tx
    .select()
    .from(ownAccounts)
    .where(eq(ownAccounts.companyId, actor.companyId))
    .orderBy(ownAccounts.skr03);
  return rows.map(({ id, name, category, skr03, skr04 }) => ({
    id,
    name,
    category,
    numbers: { skr03, skr04 },
  }));
}
