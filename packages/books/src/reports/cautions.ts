import type { Context, Text } from "@prokura/core";
import { type AccountBalance, readBalances } from "../bank/accounts/balances";
import { unbookedIn } from "../ledger/unbooked";
import { formatMoney } from "../paper/money";
import type { Period } from "../periods/period";
import { isRunning, type Scope } from "./scope";
import type { Caution } from "./sheet";

export async function unbookedCautions(context: Context, period: Period): Promise<Caution[]> {
  return (await unbookedIn(context, period)).map(({ words, path }) => ({ words, path }));
}

function openingWords(account: AccountBalance): Text | undefined {
  const { name, kind, currency, balance, unexplained, statedOn, transactions } = account;
  if (unexplained !== 0) {
    const [missing, stated] = [unexplained, balance].map((amount) => formatMoney(amount, currency));
    return {
      de: `${name}: ${missing} vom Kontostand (${stated}) stammen aus keinem Umsatz. Das ist der Anfangsbestand oder ein fehlender Auszug.`,
      en: `${name}: ${missing} of its balance (${stated}) comes from no transaction. That is its opening balance or a missing statement.`,
    };
  }
  if (statedOn || kind === "cash" || transactions === 0) return undefined;
  return {
    de: `${name}: Der Anfangsbestand ist unbekannt, weil kein Auszug einen Kontostand nennt.`,
    en: `${name}: its opening balance is unknown, since no statement gives a balance.`,
  };
}

/** The ledger knows only transactions, so what an account held before the first is not in it. */
export async function openingCautions(context: Context): Promise<Caution[]> {
  return (await readBalances(context)).flatMap((account) => {
    const words = openingWords(account);
    return words ? { words, path: "/bank/accounts" } : [];
  });
}

export function runningRemarks(scope: Scope): Text[] {
  const remark = {
    de: "Der Zeitraum läuft noch. Der Zeitraum davor zählt ganz.",
    en: "The period is still running. The one before it counts in full.",
  };
  return isRunning(scope) ? [remark] : [];
}
