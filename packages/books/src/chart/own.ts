import { type Context, refuse, touchedColumns } from "@prokura/core";
import { type Category, type Change, type Chart, ownAccounts, type Part } from "@prokura/db";
import { eq } from "drizzle-orm";
import type { OwnPurpose } from "../categories";
import { loadTaxSettings } from "../taxes/settings/load";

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

/** As parts and rules can name them. */
export async function ownPurposesOf(context: Context): Promise<OwnPurpose[]> {
  const all = await ownAccountsOf(context);
  if (all.length === 0) return [];
  const { chart } = await loadTaxSettings(context);
  return all.map(({ id, name, category, numbers }) => ({
    category,
    own: { id, name },
    number: numbers[chart],
  }));
}

/** An undo must not bring back a part or a rule whose account has gone since. */
export async function requireOwnAccounts(context: Context, changes: readonly Change[]): Promise<void> {
  const named = changes.flatMap((change) => {
    const [{ parts = [], own }] = touchedColumns(change) as [{ parts?: Part[]; own?: Part["own"] }, object];
    return [own, ...parts.map((part) => part.own)].flatMap((one) => one ?? []);
  });
  const all = named.length > 0 ? await ownAccountsOf(context) : [];
  const gone = named.find(({ id }) => !all.some((one) => one.id === id));
  if (!gone) return;
  refuse("accountGone", {
    de: `Das lässt sich nicht zurücknehmen, weil es das Konto „${gone.name}“ nicht mehr gibt.`,
    en: `This cannot be undone because the account “${gone.name}” no longer exists.`,
  });
}
