import { yearOf } from "@prokura/accounts/law";
import { type Cents, type Context, eachLocale, formatDay, type Text, verbatim } from "@prokura/core";
import { type BankAccount, rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { allAccounts } from "../bank/accounts/find";
import { formatMoney } from "../paper/money";
import { isIncorporated } from "../paper/parties";
import { termsIn } from "../taxes/settings/calendar";
import { returnsInWords, totalsInWords, unfiledInWords } from "./consequences";
import { periodsFiledElsewhere, unfiledDays } from "./earlier-returns";
import { isStated, type Opening, openingPath, yearSoFar } from "./load";
import { loadStated, type Stated } from "./plan";
import { type StepId, stepWords } from "./step-words";
import { balanceByStatement } from "./suggested";

export interface Step {
  id: StepId;
  title: Text;
  hint: Text;
  /** `optional`: not every business has any. `later`: it needs the start date. */
  status: "done" | "open" | "optional" | "later";
  /** What has been said or found, and what is worth a look. */
  notes: Text[];
  /** The company's page on which it is done. */
  path: string;
  action: string;
}

export interface OpeningAccount extends BankAccount {
  stated?: Cents;
  byStatement?: Cents;
}

export interface Move extends Stated {
  accounts: OpeningAccount[];
  steps: Step[];
}

type Standing = Pick<Step, "status"> & Partial<Pick<Step, "notes" | "path">>;
type Documents = Record<
  "clients" | "invoices" | "bills" | "expenses" | "assets" | "statements" | "paid",
  boolean
>;

async function documentsOf({ tx, actor }: Context, { startsOn }: Opening, from: string): Promise<Documents> {
  const own = sql`company_id = ${actor.companyId}`;
  const earlier = sql`select from ledger_entries where ${own} and booked_on < ${startsOn}`;
  const [found] = await rowsOf<Documents>(
    tx,
    sql`select exists (select from clients where ${own}) as clients,
          exists (${earlier} and invoice_id is not null) as invoices,
          exists (${earlier} and kind = 'bill') as bills,
          exists (${earlier} and kind = 'transaction') as expenses,
          exists (${earlier} and kind in ('billPayment', 'transaction') and booked_on >= ${from}) as paid,
          exists (select from assets where ${own}) as assets,
          exists (select from imports where ${own} and status = 'imported') as statements`,
  );
  return found as Documents;
}

function accountNote({ name, currency, stated, byStatement }: OpeningAccount): Text {
  const [said, found] = [stated, byStatement].map((one) =>
    one === undefined ? "" : formatMoney(one, currency),
  );
  const lead =
    stated === undefined ? { de: "noch ohne Bestand", en: "no balance yet" } : verbatim(said ?? "");
  const differs =
    found && found !== said
      ? { de: `, laut Kontoauszug ${found}`, en: `, ${found} by its statement` }
      : undefined;
  return eachLocale((locale) => `${name}: ${lead[locale]}${differs?.[locale] ?? ""}`);
}

const done = (isDone: boolean, otherwise: Step["status"] = "open"): Step["status"] =>
  isDone ? "done" : otherwise;

async function standingsOf(
  context: Context,
  stated: Required<Stated>,
  accounts: OpeningAccount[],
): Promise<Partial<Record<StepId, Standing>>> {
  const { opening, calendar, returnsFrom } = stated;
  const year = await yearSoFar(context, opening);
  const has = await documentsOf(context, opening, year.from);
  const firstYear = yearOf(calendar.startsOn);
  const hasTurnover = opening.turnoverLastYear !== null || opening.turnoverThisYear !== null;
  const hasFiled = returnsFrom !== null || periodsFiledElsewhere(calendar).length > 0;
  return {
    start: { status: "done", notes: [verbatim(formatDay(opening.startsOn))] },
    settings: {
      status: done(calendar.isSmallBusiness || !termsIn(calendar, firstYear).isAssumed),
      path: `/taxes/settings?period=${firstYear}`,
    },
    returns: {
      status: done(opening.vatOwed !== null, hasFiled ? "open" : "optional"),
      notes: returnsInWords(stated),
    },
    unfiled: unfiledDays(calendar) && {
      status: done(isStated(opening.unfiled)),
      notes: unfiledInWords(stated),
    },
    turnover: { status: done(hasTurnover, calendar.isSmallBusiness ? "open" : "optional") },
    statements: { status: done(has.statements) },
    accounts: {
      status: done(accounts.length > 0 && accounts.every((one) => one.stated !== undefined)),
      notes: accounts.map(accountNote),
    },
    balances: {
      status: done(isStated(opening.balances), isIncorporated(context.company) ? "open" : "optional"),
    },
    totals:
      year.from > year.to
        ? undefined
        : {
            status: done(isStated(opening.totals), has.paid ? "optional" : "open"),
            notes: await totalsInWords(context, stated),
          },
    clients: { status: done(has.clients, "optional") },
    invoices: { status: done(has.invoices, "optional") },
    bills: { status: done(has.bills, "optional") },
    expenses: { status: done(has.expenses, "optional") },
    assets: { status: done(has.assets, "optional") },
  };
}

const stepIds = Object.keys(stepWords) as StepId[];

function step(id: StepId, standing: Standing): Step {
  const defaults = { path: `${openingPath}/${id}`, action: "ledger.set_opening", notes: [] };
  return { id, ...defaults, ...stepWords[id], ...standing };
}

/** Where moving in stands. It follows from the books alone, so nothing has to be ticked off. */
export async function readMove(context: Context): Promise<Move> {
  const stated = await loadStated(context);
  const { opening } = stated;
  const accounts: OpeningAccount[] = [];
  for (const account of await allAccounts(context)) {
    const byStatement = opening && (await balanceByStatement(context, opening, account.id));
    accounts.push({ ...account, stated: opening?.accounts[account.id], byStatement });
  }
  if (!opening) {
    const steps = stepIds
      .filter((id) => id !== "unfiled")
      .map((id) => step(id, { status: id === "start" ? "open" : "later" }));
    return { ...stated, accounts, steps };
  }
  const standings = await standingsOf(context, { ...stated, opening }, accounts);
  const steps = stepIds.flatMap((id) => (standings[id] ? step(id, standings[id]) : []));
  return { ...stated, accounts, steps };
}
