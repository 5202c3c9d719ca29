import type { Cents, Context } from "@prokura/core";
import type { Account, BankAccount } from "@prokura/db";
import { allAccounts } from "../bank/accounts/find";
import type { Unbooked } from "../ledger/journal";
import type { NewPosting } from "../ledger/open-item";
import { balancedBy, plainPosting } from "../ledger/part-shares";
import { signed } from "../ledger/selection";
import { totalOf } from "../ledger/shares";
import { accountsAt } from "../reports/places";
import { type ProfitView, profitViewOf } from "../reports/profit";
import type { VatCalendar } from "../taxes/settings/calendar";
import { balanceAccounts, balanceLines } from "./balance-lines";
import { unfiledDays } from "./earlier-returns";
import { type HistorySum, historyIn, inTransitAt } from "./history";
import { eveOf, isStated, type Opening, yearSoFar } from "./load";
import { outlayPostings } from "./outlays";
import { isIncomeLine, postBalances, postTotals, postUnfiled, type Unfiled } from "./rules";
import { type Totals, topUps } from "./top-ups";
import { totalLineOf } from "./total-lines";
import { documentedUnfiled, earlierVatDifference } from "./vat-history";

// What was stated is the truth, and documents from before the start explain a part of it. The opening posts the rest.

type History = readonly HistorySum[];

const amountOf = (history: History, holds: (one: HistorySum) => boolean): Cents =>
  totalOf(history.filter(holds)).amount;

function postMoney({ accounts, euros }: Opening, { id, kind }: BankAccount, history: History): NewPosting[] {
  const stated = accounts[id];
  if (stated === undefined) return [];
  const known = totalOf(history.filter(({ bankAccountId }) => bankAccountId === id));
  const rest = { amount: (euros[id] ?? stated) - known.amount, original: stated - known.original };
  return balancedBy("openingBalance", [plainPosting(kind === "cash" ? "cash" : "bank", rest)]);
}

const resultAccounts = accountsAt("booked", "income", "expenses", "profitTaxes");

function otherBalances({ balances }: Opening, history: History): Partial<Record<Account, Cents>> {
  const differences = balanceAccounts.flatMap((account) => {
    // Nothing waits between accounts, and nothing of a stated capital is owed, unless somebody says so.
    const isNil =
      account === "transfer" || (account === "capitalOwed" && balances.shareCapital !== undefined);
    const stated = balances[account] ?? (isNil ? 0 : undefined);
    const holds = (one: HistorySum): boolean =>
      one.account === account ||
      (account === "retainedEarnings" && one.isOfEarlierYear && resultAccounts.includes(one.account));
    if (stated === undefined || account === "private") return [];
    return [[account, signed(stated, balanceLines[account].side) - amountOf(history, holds)]];
  });
  return Object.fromEntries(differences);
}

/** Payments that name no account have reached one by the start, and are in its stated balance. */
function loosePayments(history: History, inTransit: Cents): Partial<Record<Account, Cents>> {
  const loose = (account: Account): Cents =>
    amountOf(history, (one) => one.account === account && !one.bankAccountId);
  return {
    moneyInTransit: inTransit - loose("moneyInTransit"),
    cash: 0 - loose("cash"),
    bank: 0 - loose("bank"),
  };
}

function totalsIn(history: History, view: ProfitView): Totals {
  const totals: Totals = {};
  for (const one of history.filter(({ isOfEarlierYear }) => !isOfEarlierYear)) {
    const line = totalLineOf(one, view);
    if (line)
      totals[line] = (totals[line] ?? 0) + signed(one.amount, isIncomeLine(line) ? "credit" : "debit");
  }
  return totals;
}

/** What documents from before the start come to in each line of the year's totals. */
export async function documentedTotals(context: Context, opening: Opening): Promise<Totals> {
  const [view, year] = [profitViewOf(context.company), await yearSoFar(context, opening)];
  const booked = await historyIn(context, "booked", year);
  if (view === "booked") return totalsIn(booked, view);
  const taxesOnProfit = booked.filter(({ account }) => account === "tradeTax" || account === "incomeTax");

  return totalsIn([...(await historyIn(context, "cash", year)), ...taxesOnProfit], view);
}

async function totalsPostings(
  context: Context,
  opening: Opening,
  calendar: VatCalendar,
): Promise<NewPosting[]> {
  const { totals, wasSmallBusiness } = opening;
  if (!isStated(totals)) return [];
  const view = profitViewOf(context.company);
  const isSmallBusiness = (wasSmallBusiness || calendar.isSmallBusiness) && !totals.vatReceived;
  const lacking = topUps(totals, await documentedTotals(context, opening), view);
  return postTotals(lacking, { eve: eveOf(opening), view, isSmallBusiness });
}

async function unfiledPostings(
  context: Context,
  opening: Opening,
  calendar: VatCalendar,
): Promise<NewPosting[]> {
  const days = unfiledDays(calendar);
  if (!days || !isStated(opening.unfiled)) return [];
  const documented = Object.entries(await documentedUnfiled(context, calendar, days));
  const lacking: Unfiled = Object.fromEntries(
    documented.map(([line, known]) => [line, Math.max(0, (opening.unfiled[line] ?? known) - known)]),
  );
  return postUnfiled(lacking, days.to);
}

/** All that the opening should have posted, as the rest of the ledger stands. Each entry can change by itself. */
export async function openingEntries(
  context: Context,
  opening: Opening,
  calendar: VatCalendar,
): Promise<Unbooked[]> {
  const history = await historyIn(context, "booked", await yearSoFar(context, opening));
  const shared = { kind: "opening", sourceId: context.actor.companyId, bookedOn: eveOf(opening) } as const;
  const entry = (voucher: string, postings: NewPosting[]): Unbooked => ({
    ...shared,
    voucher,
    currency: "EUR",
    postings,
  });
  const money = (await allAccounts(context)).map((account) => ({
    ...entry("EB", postMoney(opening, account, history)),
    bankAccountId: account.id,
    currency: account.currency,
    party: account.name,
  }));
  const earlierVat = await earlierVatDifference(context, opening, calendar, history);
  return [
    ...money,
    ...(await outlayPostings(context, opening)).map(({ party, postings }) => ({
      ...entry("EB", postings),
      party,
    })),
    entry("EB", postBalances(otherBalances(opening, history))),
    entry("EB", postBalances(loosePayments(history, await inTransitAt(context, opening.startsOn)))),
    entry("EB-USt", postBalances({ earlierVat })),
    entry("EB-UStVA", await unfiledPostings(context, opening, calendar)),
    entry("EB-Summen", await totalsPostings(context, opening, calendar)),
  ].filter(({ postings }) => postings.length > 0);
}
