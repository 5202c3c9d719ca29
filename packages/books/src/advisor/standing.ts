import { type Cents, type Context, type Day, formatDay, sum, type Text } from "@prokura/core";
import { missingByMonth } from "../bank/list/missing";
import { countWithoutCategory } from "../bank/list/totals";
import { joined } from "../bank/list/words";
import { closableMonths } from "../periods/months";
import { periodName } from "../periods/period";
import type { TaxDeadline } from "../taxes/deadlines/deadline";
import { taxDeadlines } from "../taxes/deadlines/tax-deadlines";
import { type ListedReturn, listReturns, nextReturn } from "../taxes/vat/returns";
import { returnPath, returnStanding } from "../taxes/vat/words";
import { openRequests, progressWords, type RequestProgress } from "./requests/progress";

export interface Due {
  day: Day;
  words: Text;
  isOverdue: boolean;
}

/** Where one client's books stand. */
export interface ClientStanding {
  missingReceipts: number;
  inputTaxAtStake: Cents;
  /** Transactions that may yet need a receipt. */
  withoutCategory: number;
  /** The latest that is open. */
  request?: Text;
  /** Over and not closed, oldest first. */
  openMonths: Day[];
  /** The return to see to next. */
  vat: { words: Text; path: string; isOpen: boolean };
  /** The first few, so what is overdue leads. */
  deadlines: Due[];
}

const mostDeadlines = 6;

export async function standingOf(context: Context, today: Day): Promise<ClientStanding> {
  const missing = await missingByMonth(context);
  const [request] = await openRequests(context);
  const returns = await listReturns(context, today);
  const ahead = await taxDeadlines(context, today, undefined, { returns });
  const deadlines = ahead.filter(concernsAdvisor).slice(0, mostDeadlines);
  return {
    missingReceipts: sum(missing.map(({ count }) => count)),
    inputTaxAtStake: sum(missing.map(({ inputTax }) => inputTax)),
    withoutCategory: await countWithoutCategory(context, {}),
    request: request && requestWords(request),
    openMonths: await closableMonths(context, today),
    vat: vatOf(returns),
    deadlines: deadlines.map(({ day, title, isOverdue = false }) => ({ day, words: title, isOverdue })),
  };
}

/** An advised client has longer for the annual returns (§ 149(3) AO). What may not apply at all would crowd out the rest. */
function concernsAdvisor({ kind, condition }: TaxDeadline): boolean {
  return kind === "advisedReturns" || !condition;
}

function requestWords(request: RequestProgress): Text {
  const day = formatDay(request.dueOn);
  return joined([{ de: `Angefordert bis ${day}`, en: `Requested by ${day}` }, progressWords(request)], " · ");
}

function vatOf(returns: readonly ListedReturn[]): ClientStanding["vat"] {
  const next = nextReturn(returns) ?? returns.at(-1);
  if (!next) return { words: { de: "Keine fällig", en: "None due" }, path: "/taxes", isOpen: false };
  const { words, tone } = returnStanding(next);
  const more = returns.filter((one) => one !== next && one.isLate).length;
  const others = more > 0 && { de: `weitere überfällig: ${more}`, en: `${more} more overdue` };
  return {
    words: joined([periodName(next.period), words, others], " · "),
    path: returnPath(next.period),
    isOpen: tone === "warn" || tone === "bad",
  };
}
