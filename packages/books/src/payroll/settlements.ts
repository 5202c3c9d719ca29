import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { type Account, type EntryKind, ledgerSums, rowsOf } from "@prokura/db";
import { and, eq, inArray, sql } from "drizzle-orm";
import { grouped } from "../grouped";
import type { Unbooked } from "../ledger/journal";
import type { NewPosting } from "../ledger/open-item";
import { plainPosting } from "../ledger/part-shares";
import { monthStart } from "../paper/months";
import { allocate, type Debt, type Settlement, type WagePayment } from "./allocate";
import { monthsNamedIn } from "./named-months";
import { type DebtAccount, debtAccounts, settles } from "./rules";

// A payment of wages is always posted as a cost, which is right by cash and in a month without a payroll. As far as it
// pays a payroll's debt, a second entry moves it from the cost to that debt. These entries follow from the ledger alone.

const owed: readonly Account[] = Object.values(debtAccounts);

/** Spelt as in the index `postings_of_wages`. */
const isOfWages = sql`account in ('salaries', 'directorsPay', 'wageTax', 'socialSecurity', 'wagesOwed', 'wageTaxOwed', 'socialSecurityOwed')`;

export function bearsOnWages({ kind, postings }: Pick<Unbooked, "kind" | "postings">): boolean {
  return (
    kind !== "wagePayment" && postings.some(({ account }) => account in settles || owed.includes(account))
  );
}

/** What one record has on one account and day. */
interface Posted {
  kind: EntryKind;
  recordId: string;
  /** The `sourceId` of the entries that settle with this record. */
  settlementId: string;
  account: Account;
  ownAccountId: string | null;
  day: Day;
  isPaid: boolean;
  amount: Cents;
  voucher: string;
  party: string | null;
  memo: string | null;
}

type Paid = Posted & WagePayment;

export type WageSettlement = Settlement<Debt & Pick<Posted, "recordId">, Paid>;

function postedToWages({ tx, actor }: Context): Promise<Posted[]> {
  return rowsOf(
    tx,
    sql`select kind, record_id as "recordId", md5(record_id || ' wages')::uuid as "settlementId", account,
          own_account_id as "ownAccountId", coalesce(cash_on, booked_on)::text as day, cash_on is not null as "isPaid",
          sum(amount)::float8 as amount, (array_agg(voucher order by entry_id desc))[1] as voucher,
          (array_agg(party order by entry_id desc))[1] as party,
          (select left(memo, 300) from transactions where id = record_id) as memo
        from (select * from postings where company_id = ${actor.companyId} and ${isOfWages} offset 0) postings,
          lateral (select kind, booked_on, voucher, party, coalesce(transaction_id, bill_id, source_id) as record_id
            from ledger_entries where id = entry_id offset 0) entry
        group by 1, 2, 4, 5, 6, 7 having sum(amount) <> 0 order by 6, min(entry_id), 4, 5`,
  );
}

function debtsIn(posted: readonly Posted[]): WageSettlement["debt"][] {
  return posted
    .filter(({ kind, account, amount }) => kind !== "wagePayment" && owed.includes(account) && amount < 0)
    .map(({ kind, recordId, account, day, amount }) => ({
      recordId,
      account: account as DebtAccount,
      amount: 0 - amount,
      month: monthStart(day),
      ...(kind !== "payroll" && { owedAfter: day }),
    }));
}

/** Whatever counts by cash pays, so a private payment too. An opening balance can say that a debt has been paid. */
function debtPaidBy({ kind, account, isPaid }: Posted): DebtAccount | undefined {
  if (kind === "opening") return owed.includes(account) ? (account as DebtAccount) : undefined;
  return isPaid ? settles[account] : undefined;
}

/** Moving a cost between two wage accounts pays nothing. */
function paymentsIn(posted: readonly Posted[]): Paid[] {
  const paid = posted.flatMap((one) => {
    const debt = debtPaidBy(one);
    return debt ? [{ ...one, settles: debt, paidOn: one.day }] : [];
  });
  return [...grouped(paid, (one) => `${one.recordId} ${one.day} ${one.settles}`).values()].flatMap(
    (parts) => {
      let rest = sum(parts.map(({ amount }) => amount));
      return parts.flatMap((part) => {
        const amount = Math.min(rest, part.amount);
        if (amount <= 0) return [];
        rest -= amount;
        return [{ ...part, amount, named: monthsNamedIn(part.memo ?? part.party ?? "", part.day) }];
      });
    },
  );
}

function settlementsIn(posted: readonly Posted[]): WageSettlement[] {
  const debts = debtsIn(posted);
  return debts.length > 0 ? allocate(debts, paymentsIn(posted)) : [];
}

export async function wageSettlements(context: Context): Promise<WageSettlement[]> {
  return settlementsIn(await postedToWages(context));
}

function postSettled({ account, ownAccountId, settles: debt }: Paid, amount: Cents): NewPosting[] {
  const cost = plainPosting(account, { amount: 0 - amount, original: 0 - amount });
  return [
    { ...cost, ...(ownAccountId && { ownAccountId }) },
    plainPosting(debt, { amount, original: amount }),
  ];
}

/** All the entries that should settle wage debts, and the sources of these and of those that do now. */
export async function wantedSettlements(context: Context): Promise<{ ids: string[]; wanted: Unbooked[] }> {
  const isEverOwed = and(
    eq(ledgerSums.companyId, context.actor.companyId),
    inArray(ledgerSums.account, owed),
  );
  const posted = (await context.tx.$count(ledgerSums, isEverOwed)) > 0 ? await postedToWages(context) : [];
  const ofCosts = settlementsIn(posted).filter(({ payment }) => payment.kind !== "opening");
  const wanted = [...grouped(ofCosts, ({ payment }) => payment)].map(
    ([payment, settled]): Unbooked => ({
      kind: "wagePayment",
      sourceId: payment.settlementId,
      voucher: payment.voucher,
      party: payment.party,
      bookedOn: payment.paidOn,
      currency: "EUR",
      postings: postSettled(payment, sum(settled.map(({ amount }) => amount))),
    }),
  );
  const present = posted.filter(({ kind }) => kind === "wagePayment").map(({ recordId }) => recordId);
  return { ids: [...new Set([...present, ...wanted.flatMap(({ sourceId }) => sourceId ?? [])])], wanted };
}
