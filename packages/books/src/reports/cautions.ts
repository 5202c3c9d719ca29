import { type Context, formatDay, type Text } from "@prokura/core";
import { type AccountBalance, readBalances } from "../bank/accounts/balances";
import { unbookedIn } from "../ledger/unbooked";
import { isStated, loadOpening, openingPath, yearSoFar } from "../opening/load";
import { formatMoney } from "../paper/money";
import { overlap, type Period } from "../periods/period";
import { isRunning, type Scope } from "./scope";
import type { Caution } from "./sheet";

export async function unbookedCautions(context: Context, period: Period): Promise<Caution[]> {
  return (await unbookedIn(context, period)).map(({ words, path }) => ({ words, path }));
}

function openingWords(account: AccountBalance): Text | undefined {
  const { name, kind, currency, balance, unexplained, statedOn, openedOn, transactions } = account;
  if (unexplained !== 0) {
    const [missing, stated] = [unexplained, balance].map((amount) => formatMoney(amount, currency));
    return {
      de: `${name}: ${missing} vom Kontostand (${stated}) stammen aus keinem Umsatz. Das ist der Anfangsbestand oder ein fehlender Auszug.`,
      en: `${name}: ${missing} of its balance (${stated}) comes from no transaction. That is its opening balance or a missing statement.`,
    };
  }
  if (statedOn || openedOn || kind === "cash" || transactions === 0) return undefined;
  return {
    de: `${name}: Der Anfangsbestand ist unbekannt, weil kein Auszug einen Kontostand nennt.`,
    en: `${name}: its opening balance is unknown, since no statement gives a balance.`,
  };
}

/** What an account held before its first transaction is in the ledger only once somebody has stated it. */
export async function openingCautions(context: Context): Promise<Caution[]> {
  return (await readBalances(context)).flatMap((account) => {
    const words = openingWords(account);
    return words ? { words, path: openingPath } : [];
  });
}

/** For a period that reaches back before the start date, where no totals say what the year had brought until then. */
export async function beforeStartCautions(context: Context, period: Period): Promise<Caution[]> {
  const opening = await loadOpening(context);
  if (!opening || isStated(opening.totals)) return [];
  const { from, to } = overlap(await yearSoFar(context, opening), period);
  const start = formatDay(opening.startsOn);
  const words = {
    de: `Aus der Zeit vor dem ${start} zählt nur, was Sie als Beleg nachgeholt haben. Den Rest tragen Sie als Summen ein.`,
    en: `Of the time before ${start}, only the documents that you have brought in count. Enter the rest as totals.`,
  };
  return from > to ? [] : [{ words, path: `${openingPath}/totals` }];
}

export function runningRemarks(scope: Scope): Text[] {
  const remark = {
    de: "Der Zeitraum läuft noch. Der Zeitraum davor zählt ganz.",
    en: "The period is still running. The one before it counts in full.",
  };
  return isRunning(scope) ? [remark] : [];
}
