import type { Chart } from "@prokura/db";
import type { OwnAccount } from "../../chart/own";
import { type Placed, specialAccounts, standardAccountOf } from "../../chart/standard";
import { debtorNumbers } from "../../clients/numbers";
import { isOwnKind } from "../../ledger/sources";
import type { Due, Exported } from "./entry";

/** All that decides which number an account has in the file. */
export interface Numbering {
  chart: Chart;
  isCompany: boolean;
  own: ReadonlyMap<string, OwnAccount>;
  /** By the id of a bank account or a till. */
  money: ReadonlyMap<string, number>;
}

export interface Place {
  number: number;
  isAutomatic: boolean;
}

export const personalRanges = { debtor: debtorNumbers, creditor: { from: 70_000, to: 99_999 } };

/** Whoever has no number within DATEV's range shares its first account, where the voucher tells them apart. */
function personalAccount(side: keyof typeof personalRanges, number: number | null): number {
  const { from, to } = personalRanges[side];
  return number !== null && number <= to ? number : from;
}

export function standardPlace({ chart, isCompany }: Numbering, placed: Placed): Place {
  const { numbers, isAutomatic } = standardAccountOf(placed, isCompany);
  return { number: numbers[chart], isAutomatic };
}

function particularNumber(numbering: Numbering, entry: Exported, posting: Due): number | undefined {
  const { chart, isCompany, own, money } = numbering;
  const { account, taxCase, rate, amount, dueOn } = posting;
  const added = own.get(posting.ownAccountId ?? "");
  if (added?.category === account) return added.numbers[chart];
  if (account === "receivables") return personalAccount("debtor", entry.partnerNumber);
  if (account === "payables") return personalAccount("creditor", entry.partnerNumber);
  if (account === "bank" || account === "cash") return money.get(entry.bankAccountId ?? "");
  if (account === "private" && !isCompany && amount < 0 !== entry.isReversal)
    return specialAccounts.paidInPrivately.numbers[chart];
  if (account === "outputVat" && taxCase === "domestic" && !dueOn && entry.kind !== "opening")
    return specialAccounts[rate === 7 ? "notYetDue7" : "notYetDue19"].numbers[chart];
}

/** What counts in no return stays off the accounts from which DATEV fills one. */
export function placeOf(numbering: Numbering, entry: Exported, posting: Due): Place {
  const number = particularNumber(numbering, entry, posting);
  if (number !== undefined) return { number, isAutomatic: false };
  return standardPlace(numbering, posting.dueOn ? posting : { account: posting.account });
}

/** The side that all rows of an entry share: its client, its vendor, its bank account, or else its last untaxed line. */
export function hubOf(numbering: Numbering, entry: Exported): number {
  if (isOwnKind(entry.kind)) {
    // No row may have one account on both sides.
    const taxed = entry.postings.filter(({ sollOn, istOn }) => sollOn || istOn).map(({ account }) => account);
    const last = entry.postings.findLast(({ account }) => !taxed.includes(account));
    if (last) return placeOf(numbering, entry, { ...last, dueOn: null }).number;
    return standardPlace(numbering, { account: "moneyInTransit" }).number;
  }
  if (entry.kind === "bill" || entry.kind === "billPayment")
    return personalAccount("creditor", entry.partnerNumber);
  if (entry.kind !== "transaction") return personalAccount("debtor", entry.partnerNumber);
  const last = entry.postings.at(-1);
  if (last?.account === "private") return placeOf(numbering, entry, { ...last, dueOn: null }).number;
  return (
    numbering.money.get(entry.bankAccountId ?? "") ?? standardPlace(numbering, { account: "bank" }).number
  );
}
