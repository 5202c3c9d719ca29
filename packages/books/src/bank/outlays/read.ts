import type { Cents, Context, Text } from "@prokura/core";
import { loadSeller } from "../../settings/load";
import { isCompany } from "../categorising/core/knowledge";
import { personalBalances } from "./owed";

export interface Outlay {
  name: Text;
  accountId?: string;
  /** Whose money `amount` is. */
  standing: Text;
  amount: Cents;
}

const unnamed = { de: "Keiner Person zugeordnet", en: "Not assigned to anyone" };

function standingOf(owed: Cents): Text {
  if (owed === 0) return { de: "Ausgeglichen", en: "Settled" };
  return owed > 0
    ? { de: "Noch zu erstatten", en: "To be paid back" }
    : { de: "Schuldet der Gesellschaft", en: "Owes the company" };
}

/** Who is owed what. A person's business owes its owner nothing. */
export async function readOutlays(context: Context): Promise<Outlay[]> {
  if (!isCompany((await loadSeller(context)).company)) return [];
  return (await personalBalances(context))
    .filter(({ accountId, owed }) => accountId || owed !== 0)
    .map(({ name, accountId, owed }) => ({
      name: name ? { de: name, en: name } : unnamed,
      accountId,
      standing: standingOf(owed),
      amount: Math.abs(owed),
    }));
}
