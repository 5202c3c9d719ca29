import { type Context, type Day, toldByOthers } from "@prokura/core";
import { type Founding, foundings } from "@prokura/db";
import { eq } from "drizzle-orm";
import { isIncorporated } from "../paper/parties";
import { loadSeller } from "../settings/load";

export type Deed = Omit<Founding, "id" | "companyId">;

export async function loadFounding({ tx, actor, company }: Context): Promise<Founding | undefined> {
  if (!isIncorporated(company)) return undefined;
  const [found] = await tx.select().from(foundings).where(eq(foundings.companyId, actor.companyId));
  return found;
}

interface Told {
  notarisedOn?: Day;
  capital?: number;
  paidIn?: number;
  foundingCostCap?: number;
  shareholders?: { firstName?: string; lastName?: string; entityName?: string; nominal?: number }[];
}

/** What the incorporation and the tax questionnaire say of the deed. The earlier of them counts. */
export async function toldDeed(context: Context): Promise<Partial<Deed>> {
  const told: Told[] = await toldByOthers(context, "ledger");
  const first = <Key extends keyof Told>(key: Key): Told[Key] =>
    told.find((one) => one[key] !== undefined)?.[key];
  const named = (first("shareholders") ?? []).map(({ firstName, lastName, entityName, nominal = 0 }) => ({
    name: entityName ?? [firstName, lastName].filter(Boolean).join(" "),
    nominal,
  }));
  return {
    notarisedOn: (await loadSeller(context)).company.notarisedOn ?? first("notarisedOn"),
    capital: first("capital"),
    dueAtOnce: first("paidIn"),
    costCap: first("foundingCostCap"),
    shareholders: named.every(({ name, nominal }) => name && nominal) ? named : [],
  };
}
