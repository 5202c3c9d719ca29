import {
  type Cents,
  type Context,
  type Day,
  eachLocale,
  refuseAsNotFound,
  type Text,
  verbatim,
} from "@prokura/core";
import { type Account, type Chart, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { accountNumberText, standardAccounts } from "../../chart/standard";
import { balancesOf, type Rules } from "../../datev/bookings/bookings";
import type { Exported } from "../../datev/bookings/entry";
import { loadRules } from "../../datev/rules";
import type { Period } from "../../periods/period";
import { loadTaxSettings } from "../../taxes/settings/load";

// The ledger by SKR numbers. The database sums the postings by all that decides their number, and the rules of the DATEV
// file then place each kind once. A kind may reach several accounts: under Ist, a payment moves a sale to its own.

/** What one kind of posting comes to on one account, between two of the days that were asked for. */
export interface NumberedSum {
  number: number;
  account: Account;
  /** How many of those days it is not before. */
  stage: number;
  amount: Cents;
}

/** For each kind of posting, how many times its amount goes to each account. */
export type Weights = Record<string, Record<number, number>>;

/** A bank account or a till has only its name. */
type Known = { title: Text; account?: Account };

export interface NumberedLedger {
  chart: Chart;
  known: ReadonlyMap<number, Known>;
  sums: NumberedSum[];
  weights: Weights;
}

/** The method of VAT goes by years, so no more of a day matters. */
const facts = sql`account, own_account_id, tax_case, rate, part, kind, bank_account_id, is_reversal, is_credit,
  supplied_in, soll_in, ist_in`;

function postingsOf(entries: SQL): SQL {
  return sql`(select booked_on as day, entry_id, amount, account, own_account_id, tax_case, rate, part, kind,
      bank_account_id, reverses_id is not null as is_reversal, amount < 0 as is_credit,
      date_part('year', supplied_on) as supplied_in, date_part('year', soll_on) as soll_in,
      date_part('year', ist_on) as ist_in
    from ledger_entries, lateral (select * from postings where entry_id = ledger_entries.id offset 0) postings
    where ${entries}) postings`;
}

export function entriesOver({ actor }: Context, { from, to }: Period): SQL {
  return sql`ledger_entries.company_id = ${actor.companyId} and booked_on between ${from} and ${to}`;
}

/** To select from: the postings of these entries, once for each account that they reach. */
export function numberedPostings(weights: Weights, entries: SQL): SQL {
  return sql`(select day, entry_id, is_reversal, account, own_account_id, tax_case, rate, part,
      weight.key::int as number, amount * weight.value::int as amount
    from ${postingsOf(entries)},
      lateral jsonb_each_text((select ${JSON.stringify(weights)}::text::jsonb) -> row(${facts})::text) weight) postings`;
}

type Kind = Omit<Exported["postings"][number], "sollOn" | "istOn"> &
  Pick<Exported, "kind" | "bankAccountId" | "isReversal"> &
  Record<"suppliedIn" | "sollIn" | "istIn", number | null> & {
    key: string;
    isCredit: boolean;
    stage: number;
  };

/** An entry of a single posting of that kind, for one cent. */
function sampleOf({
  kind,
  bankAccountId,
  isReversal,
  isCredit,
  suppliedIn,
  sollIn,
  istIn,
  ...posting
}: Kind): Exported {
  const dayIn = (year: number | null): Day | null => (year === null ? null : `${year}-01-01`);
  return {
    ...{ kind, bankAccountId, isReversal, bookedOn: "1900-01-01", suppliedOn: dayIn(suppliedIn) },
    ...{ voucher: "", partnerVatId: null, partnerNumber: null, party: null, memo: null, documents: [] },
    postings: [{ ...posting, amount: isCredit ? -1 : 1, sollOn: dayIn(sollIn), istOn: dayIn(istIn) }],
  };
}

async function loadNumbering(context: Context): Promise<{ rules: Rules; known: Map<number, Known> }> {
  const { chart } = await loadTaxSettings(context);
  const { rules, labelled } = await loadRules(context, chart);
  const known = new Map<number, Known>(standardAccounts.map((one) => [one.numbers[chart], one]));
  for (const { id, number, name } of labelled)
    known.set(number, { title: verbatim(name), account: rules.own.get(id)?.category });
  return { rules, known };
}

/** In the company's chart. `stages` are days within the period at which the sums are cut. */
export async function numberedLedger(
  context: Context,
  period: Period,
  { stages = [], only = sql`true` }: { stages?: Day[]; only?: SQL },
): Promise<NumberedLedger> {
  const { rules, known } = await loadNumbering(context);
  const stage = sql.join([sql`0`, ...stages.map((day) => sql`(day >= ${day})::int`)], sql` + `);
  const kinds = await rowsOf<Kind>(
    context.tx,
    sql`select ${stage} as stage, row(${facts})::text as key, account, own_account_id as "ownAccountId",
          tax_case as "taxCase", rate, part, kind, bank_account_id as "bankAccountId", is_reversal as "isReversal",
          is_credit as "isCredit", supplied_in as "suppliedIn", soll_in as "sollIn", ist_in as "istIn",
          sum(amount)::float8 as amount
        from ${postingsOf(entriesOver(context, period))} where ${only} group by 1, ${facts}`,
  );
  const weights: Weights = {};
  const sums = kinds.flatMap((kind) => {
    const factors = [...balancesOf(sampleOf(kind), rules)].map(
      ([number, cents]) => [number, kind.isCredit ? 0 - cents : cents] as const,
    );
    weights[kind.key] = Object.fromEntries(factors);
    const { account, stage, amount } = kind;
    return factors.map(([number, factor]) => ({ number, account, stage, amount: amount * factor }));
  });
  return { chart: rules.chart, known, sums, weights };
}

/** "4930 Bürobedarf" */
export async function accountNamed(context: Context, number: number): Promise<Text> {
  const { title } = (await loadNumbering(context)).known.get(number) ?? refuseAsNotFound();
  return eachLocale((locale) => `${accountNumberText(number)} ${title[locale]}`);
}
