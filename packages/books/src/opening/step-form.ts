import {
  type Cents,
  type Context,
  type FieldView,
  formatAmount,
  type NoteView,
  type Text,
} from "@prokura/core";
import { formatMoney } from "../paper/money";
import { profitViewOf } from "../reports/profit";
import { unfiledDays } from "./earlier-returns";
import { documentedTotals } from "./reconcile";
import type { StepId } from "./step-words";
import type { Move, OpeningAccount } from "./steps";
import { totalLinesFor } from "./total-lines";
import { documentedUnfiled } from "./vat-history";
import { openingFields } from "./view";

/** The fields of each step that has a form of its own. */
const pathsOfStep: Partial<Record<StepId, RegExp>> = {
  start: /^startsOn$/,
  returns: /^(filedUntil|vatOwed)$/,
  unfiled: /^unfiled\./,
  turnover: /^turnover/,
  accounts: /^(accounts|euros)\./,
  balances: /^balances\./,
  totals: /^totals\./,
};

export interface StepForm {
  fields: FieldView[];
  /** By the field with which each part begins. */
  headings: Record<string, Text>;
}

const groupTitles = {
  income: { de: "Einnahmen, netto", en: "Income, net" },
  expenses: { de: "Ausgaben, netto", en: "Expenses, net" },
  taxes: { de: "Steuern", en: "Taxes" },
};

function offerOf({ currency, stated, byStatement }: OpeningAccount): NoteView[] {
  if (byStatement === undefined || byStatement === stated) return [];
  const amount = formatMoney(byStatement, currency);
  const take = {
    value: formatAmount(byStatement),
    label: { de: `${amount} übernehmen`, en: `Use ${amount}` },
  };
  const message = { de: `Laut Kontoauszug waren es ${amount}.`, en: `By its statement, it was ${amount}.` };
  return [{ code: "byStatement", level: "informs", message, choices: [take] }];
}

function documentedNote(known?: Cents): NoteView[] {
  if (!known) return [];
  const amount = formatMoney(known);
  const message = { de: `Davon als Beleg hier: ${amount}`, en: `Of this, here as documents: ${amount}` };
  return [{ code: "documented", level: "informs", message }];
}

async function documentedFor(
  context: Context,
  { opening, calendar }: Move,
  step: StepId,
): Promise<Partial<Record<string, Cents>>> {
  const days = unfiledDays(calendar);
  if (step === "unfiled" && days) return documentedUnfiled(context, calendar, days);
  return step === "totals" && opening ? documentedTotals(context, opening) : {};
}

/** Undefined for a step that is taken on another page. */
export async function stepForm(context: Context, move: Move, step: StepId): Promise<StepForm | undefined> {
  const paths = pathsOfStep[step];
  if (!paths) return undefined;
  const documented = await documentedFor(context, move, step);
  const fields = openingFields(context, move, move.accounts)
    .filter(({ path }) => paths.test(path))
    .map((field) => {
      const account = move.accounts.find(({ id }) => field.path === `accounts.${id}`);
      const notes = account ? offerOf(account) : documentedNote(documented[field.path.split(".")[1] ?? ""]);
      // Each would say "optional", which tells nothing apart.
      return { ...field, notes, optional: false };
    });
  const groups = Object.entries(totalLinesFor(profitViewOf(context.company)));
  const headings = groups.map(([group, [first]]) => [
    `totals.${first}`,
    groupTitles[group as keyof typeof groupTitles],
  ]);
  return { fields, headings: Object.fromEntries(headings) };
}
