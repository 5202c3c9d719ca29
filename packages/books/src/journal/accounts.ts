import { type Context, type Option, refuse, sameWords, type Text, typedText } from "@prokura/core";
import type { Account, Category, Chart } from "@prokura/db";
import { categories, categoriesFor } from "../categories";
import { accountHolding, type ChartAccount } from "../chart/accounts";
import { loadChart } from "../chart/load";
import { takeChart } from "../chart/sentences";
import { accountNumberText, type Placed, standardAccountOf, standardAccounts } from "../chart/standard";
import { asSought, hitsFor } from "../chart/word-hits";
import { chartNames, otherChart } from "../chart/words";
import { isIncorporated } from "../paper/parties";
import { accountTitles, allAccounts } from "../reports/places";
import { Scan } from "../sentences/grammar/scan";

/** The accounts by which a business reads its journal and books by hand. */
export interface Accounts {
  chart: Chart;
  isCompany: boolean;
  /** In the order of their numbers. */
  all: ChartAccount[];
}

export interface Named extends ChartAccount {
  /** Named as the ledger does, such as "sales", which takes in all its numbers. */
  isGeneral?: true;
}

export const isCategory = (account: Account): account is Category => Object.hasOwn(categories, account);

export async function loadAccounts(context: Context): Promise<Accounts> {
  const { chart, accounts } = await loadChart(context);
  const isCompany = isIncorporated(context.company);
  if (isCompany) return { chart, isCompany, all: accounts };
  const suited = categoriesFor(context.company.legalForm);
  const shareholder = standardAccountOf({ account: "private" }, true);
  const all = [...standardAccounts, ...accounts.filter(({ ownId }) => ownId)]
    .filter((one) => one !== shareholder && (!isCategory(one.account) || suited.includes(one.account)))
    .sort((one, other) => one.numbers[chart] - other.numbers[chart]);
  return { chart, isCompany, all };
}

/** The one that a posting is on. */
export function accountOf(
  { all, isCompany }: Accounts,
  placed: Placed & { ownAccountId?: string | null },
): ChartAccount {
  return (placed.ownAccountId && accountHolding(all, placed)) || standardAccountOf(placed, isCompany);
}

export function accountLabel({ chart }: Pick<Accounts, "chart">, { numbers, title }: ChartAccount): Text {
  const number = accountNumberText(numbers[chart]);
  return { de: `${number} ${title.de}`, en: `${number} ${title.en}` };
}

export function accountOption(accounts: Accounts, account: ChartAccount): Option {
  return {
    value: accountNumberText(account.numbers[accounts.chart]),
    label: accountLabel(accounts, account),
  };
}

const numbered = /^(?:(?:sach)?konto |account |#)?(\d{3,5})(?: \D.*)?$/i;
const mostOffered = 6;

function general(accounts: Accounts, account: Account): Named {
  return { ...accountOf(accounts, { account }), account, isGeneral: true };
}

/** The two charts give many numbers different meanings, so one of the other chart is offered and never assumed. */
function byNumber(accounts: Accounts, number: number, chart: Chart): Named {
  const withNumber = (among: Chart): ChartAccount | undefined =>
    [...accounts.all, ...standardAccounts].find(({ numbers }) => numbers[among] === number);
  const found = withNumber(chart);
  if (found) return found.account === "private" ? general(accounts, "private") : found;
  const [shown, other] = [accountNumberText(number), withNumber(otherChart(chart))];
  const [here, there] = [chart, otherChart(chart)].map((one) => chartNames[one]);
  const advice = other
    ? { de: `Im ${there} ist es „${other.title.de}“.`, en: `In ${there} it is “${other.title.en}”.` }
    : { de: "Nennen Sie das Konto mit seinem Namen.", en: "Give the account by its name." };
  refuse(
    "unknownAccount",
    {
      de: `Ein Konto ${shown} führt Prokura im ${here} nicht. ${advice.de}`,
      en: `Prokura keeps no account ${shown} in ${here}. ${advice.en}`,
    },
    { choices: other && [accountOption(accounts, other)] },
  );
}

function byName(accounts: Accounts, typed: string): Named {
  const isCalled = (...titles: (Text | false)[]): boolean =>
    titles.some((title) => title && (sameWords(title.de, typed) || sameWords(title.en, typed)));
  const own = accounts.all.find(({ ownId, title }) => ownId && (ownId === typed || isCalled(title)));
  const plain = allAccounts.find(
    (one) => sameWords(one, typed) || isCalled(accountTitles[one], isCategory(one) && categories[one].title),
  );
  const exact =
    own ?? (plain && general(accounts, plain)) ?? accounts.all.find(({ title }) => isCalled(title));
  if (exact) return exact;

  const hits = hitsFor(typed, accounts.all, asSought);
  const [first] = hits;
  if (first?.ownId && hits.length === 1) return first;
  if (first && hits.every(({ account, ownId }) => account === first.account && !ownId))
    return general(accounts, first.account);
  const message = first
    ? { de: `Zu „${typed}“ passen mehrere Konten.`, en: `Several accounts fit “${typed}”.` }
    : {
        de: `Kein Konto passt zu „${typed}“. Nennen Sie seine Nummer oder seinen Namen.`,
        en: `No account fits “${typed}”. Give its number or its name.`,
      };
  const choices = hits.slice(0, mostOffered).map((one) => accountOption(accounts, one));
  refuse(first ? "whichAccount" : "unknownAccount", message, { choices });
}

/** By id, by a name in either language, or by its number in the company's chart. "SKR04 6815" names the chart. */
export function findAccount(accounts: Accounts, given: unknown): Named {
  const scan = new Scan(typedText(given).slice(0, 200));
  const named = takeChart(scan);
  const number = numbered.exec(scan.rest)?.[1];
  return number ? byNumber(accounts, Number(number), named ?? accounts.chart) : byName(accounts, scan.rest);
}
