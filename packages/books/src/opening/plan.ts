import { addMonths, yearOf } from "@prokura/accounts/law";
import { addDays, type Context, type Day, dayOf, formatDay, isRefusal, Refusal, refuse } from "@prokura/core";
import type { BankAccount } from "@prokura/db";
import { accountChoice, allAccounts, findAccount } from "../bank/accounts/find";
import { isIncorporated } from "../paper/parties";
import { periodName } from "../periods/period";
import { profitViewOf } from "../reports/profit";
import { readReportPeriod } from "../reports/scope";
import { loadVatCalendar, returnPeriodOn, type VatCalendar } from "../taxes/settings/calendar";
import { loadTaxSettings } from "../taxes/settings/load";
import { balanceAccounts, balanceLineOf } from "./balance-lines";
import { unfiledDays } from "./earlier-returns";
import { type Given, type GroupName, groupForms, groupNames, openingForm } from "./fields";
import { isStated, loadOpening, nothingStated, type Opening, yearSoFar } from "./load";
import { type TotalLine, totalLinesFor, totalTitles } from "./total-lines";

/** All that is said on moving in. The tax settings keep from when returns are due here. */
export interface Stated {
  opening?: Opening;
  returnsFrom: Day | null;
  calendar: VatCalendar;
}

export interface Plan {
  before: Stated;
  after: Required<Stated>;
  accounts: BankAccount[];
}

export async function loadStated(context: Context): Promise<Stated> {
  return {
    opening: await loadOpening(context),
    returnsFrom: (await loadTaxSettings(context)).startsOn,
    calendar: await loadVatCalendar(context),
  };
}

/** Lays the problems of `read` at the field that `at` makes of theirs. */
async function within<Value>(
  at: (field?: string) => string,
  read: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal(error.problems.map((problem) => ({ ...problem, field: at(problem.field) })));
  }
}

async function byAccountId(
  context: Context,
  group: GroupName,
  given: Given,
): Promise<Record<string, unknown>> {
  const amounts: Record<string, unknown> = {};
  for (const [ref, amount] of Object.entries(given[group] ?? {})) {
    const { id, name, kind, currency } = await within(
      () => group,
      () => findAccount(context, ref),
    );
    if (kind === "private") {
      const message = {
        de: `„${name}“ ist kein Konto des Unternehmens. Was es jemandem schuldet, gehört zu den weiteren Beständen.`,
        en: `“${name}” is no account of the business. What it owes to someone goes with the other balances.`,
      };
      refuse("notOwnAccount", message, { field: group });
    }
    if (group === "accounts" || currency !== "EUR") amounts[id] = amount;
  }
  return amounts;
}

async function readGroups(
  context: Context,
  given: Given,
  { current, accounts }: { current: Pick<Opening, GroupName>; accounts: BankAccount[] },
): Promise<Pick<Opening, GroupName>> {
  const [forms, read] = [groupForms(accounts), { ...current }];
  for (const group of groupNames) {
    const isByAccount = group === "accounts" || group === "euros";
    const amounts = isByAccount ? await byAccountId(context, group, given) : (given[group] ?? {});
    read[group] = await within(
      (name) => `${group}.${name}`,
      () => forms[group].read(amounts, current[group]),
    );
  }
  return read;
}

const yearsBack = 10;

function readStart(startsOn: Day | undefined, today: Day): Day {
  const field = "startsOn";
  if (!startsOn) {
    const message = { de: "Geben Sie das Startdatum an.", en: "Give the start date." };
    refuse("startNeeded", message, { field });
  }
  if (yearOf(startsOn) >= yearOf(today) - yearsBack) return startsOn;
  refuse("outOfRange", { de: "Prüfen Sie das Jahr.", en: "Check the year." }, { field });
}

/** A month without its year is the one near the start. */
async function readReturnsFrom(
  typed: string,
  calendar: VatCalendar,
  startsOn: Day,
  today: Day,
): Promise<Day> {
  const field = "filedUntil";
  const { to } = await within(
    () => field,
    () => readReportPeriod(typed, addMonths(startsOn, 5), 1),
  );
  if ((to >= today && to >= startsOn) || yearOf(to) < yearOf(today) - yearsBack) {
    const message = {
      de: `Das wäre bis zum ${formatDay(to)}. Nennen Sie einen Zeitraum, der vorbei ist, mit seinem Jahr.`,
      en: `That would be up to ${formatDay(to)}. Name a period that is over, with its year.`,
    };
    refuse("outOfRange", message, { field });
  }
  const period = returnPeriodOn(calendar, to);
  if (period.to === to) return addDays(to, 1);
  const name = periodName(period);
  const message = {
    de: `Der ${formatDay(to)} liegt mitten in der Voranmeldung für ${name.de}. Nennen Sie einen ganzen Zeitraum. Melden Sie monatlich, tragen Sie das zuerst für ${yearOf(to)} in den Steuereinstellungen ein.`,
    en: `${formatDay(to)} lies within the return for ${name.en}. Name a whole period. If you file monthly, first enter that for ${yearOf(to)} in the tax settings.`,
  };
  refuse("withinPeriod", message, { field });
}

function refuseIfNotForLegalForm({ company }: Context, { balances, totals }: Opening): void {
  const allowed = Object.values(totalLinesFor(profitViewOf(company))).flat();
  const [unfit] = [
    ...balanceAccounts
      .filter((account) => balances[account] && balanceLineOf(account).isCompanys && !isIncorporated(company))
      .map((account) => ({ field: `balances.${account}`, label: balanceLineOf(account).label })),
    ...(Object.keys(totals) as TotalLine[])
      .filter((line) => totals[line] && !allowed.includes(line))
      .map((line) => ({ field: `totals.${line}`, label: totalTitles[line] })),
  ];
  if (!unfit) return;
  const { field, label } = unfit;
  const message = {
    de: `„${label.de}“ gibt es bei Ihrer Rechtsform und Gewinnermittlung nicht. Lassen Sie es weg.`,
    en: `“${label.en}” does not apply to your legal form and its way of counting profit. Leave it out.`,
  };
  refuse("notForLegalForm", message, { field });
}

async function refuseIfUnfit(context: Context, { after, accounts }: Plan, given: Given): Promise<void> {
  const { opening, calendar } = after;
  if (given.balances || given.totals) refuseIfNotForLegalForm(context, opening);
  const unvalued = accounts.find(
    ({ id, currency }) =>
      currency !== "EUR" && Math.sign(opening.accounts[id] ?? 0) !== Math.sign(opening.euros[id] ?? 0),
  );
  if (unvalued) {
    const { id, name, currency } = unvalued;
    const message = {
      de: `Geben Sie für „${name}“ den Bestand in ${currency} und seinen Wert in Euro an, mit gleichem Vorzeichen.`,
      en: `For “${name}”, give both the balance in ${currency} and its worth in euros, with the same sign.`,
    };
    refuse("eurosNeeded", message, { field: `euros.${id}` });
  }
  if (isStated(opening.totals) && (await yearSoFar(context, opening)).from === opening.startsOn) {
    const message = {
      de: "Mit dem Startdatum beginnt das Geschäftsjahr, davor hat es keine Einnahmen und Ausgaben. Lassen Sie die Summen leer.",
      en: "The fiscal year begins with the start date, so it has no income or expenses before it. Leave the totals empty.",
    };
    refuse("noYearSoFar", message, { field: given.totals ? "totals" : "startsOn" });
  }
  if (given.unfiled && Object.values(opening.unfiled).some(Boolean) && !unfiledDays(calendar)) {
    const message = {
      de: "Keine Voranmeldung, die Sie hier abgeben, beginnt vor dem Startdatum. Geben Sie zuerst an, bis wann Sie anderswo abgegeben haben.",
      en: "No return that you file here begins before the start date. First say up to when you filed elsewhere.",
    };
    refuse("nothingUnfiled", message, { field: "unfiled" });
  }
}

/** Guided mode gives one account at a time, and need not name the only one. */
function withOneAccount({ account, balance, ...given }: Given, accounts: readonly BankAccount[]): Given {
  if (balance === undefined || balance === "") return given;
  const ref = account ?? (accounts.length === 1 ? accounts[0]?.id : undefined);
  if (ref) return { ...given, accounts: { ...given.accounts, [ref]: balance } };
  const message = {
    de: "Zu welchem Konto gehört der Bestand? Gibt es noch keines, importieren Sie einen Kontoauszug, oder fügen Sie es hinzu.",
    en: "Which account is the balance of? If there is none yet, import a statement, or add it.",
  };
  refuse("accountNeeded", message, { field: "account", choices: accounts.map(accountChoice) });
}

/** `given`, laid over what has been said before. */
export async function planOpening(context: Context, given: Given): Promise<Plan> {
  const [before, accounts, today] = [
    await loadStated(context),
    await allAccounts(context),
    dayOf(new Date()),
  ];
  const current = before.opening ?? nothingStated;
  const { filedUntil, ...single } = openingForm.read(given, { ...current });
  const startsOn = readStart(single.startsOn, today);
  const groups = await readGroups(context, withOneAccount(given, accounts), { current, accounts });
  const opening: Opening = {
    ...groups,
    startsOn,
    vatOwed: single.vatOwed ?? null,
    turnoverLastYear: single.turnoverLastYear ?? null,
    turnoverThisYear: single.turnoverThisYear ?? null,
    wasSmallBusiness: isStated(current.totals)
      ? current.wasSmallBusiness
      : isStated(groups.totals) && before.calendar.isSmallBusiness,
  };
  const kept = given.filedUntil === undefined ? before.returnsFrom : null;
  const returnsFrom = filedUntil ? await readReturnsFrom(filedUntil, before.calendar, startsOn, today) : kept;
  const calendar = { ...before.calendar, startsOn: returnsFrom ?? startsOn, movedInOn: startsOn };
  const plan = { before, after: { opening, returnsFrom, calendar }, accounts };
  await refuseIfUnfit(context, plan, given);
  return plan;
}
