import type { Cents, Day } from "@prokura/core/pure";
import type { Account, Asset, EntryKind } from "@prokura/db";
import { grouped } from "../grouped";
import type { NewPosting } from "../ledger/open-item";
import { balancedBy, plainPosting, undated } from "../ledger/part-shares";
import type { Selection } from "../ledger/selection";
import { isSomething, negated, totalOf } from "../ledger/shares";
import { percentOf, scale } from "../paper/rounding";
import type { Instalment, Schedule } from "./schedule";

export interface AssetEntry {
  kind: EntryKind;
  bookedOn: Day;
  postings: NewPosting[];
}

type Posted = Pick<
  Asset,
  "origin" | "method" | "disposedOn" | "disposal" | "disposalValue" | "disposalRate"
> & {
  ownAccountId?: string;
};

const writtenOffTo: Record<Asset["method"], Account> = {
  linear: "depreciation",
  firstYear: "depreciation",
  lowValue: "smallEquipment",
  pool: "poolDepreciation",
};

const debit = (account: Account, amount: Cents): NewPosting =>
  plainPosting(account, { amount, original: amount });

/** It counts for profit by cash too, though no money moves (§ 4(3) sentence 3 EStG). */
function writeOff({ ownAccountId }: Posted, account: Account, { day, amount }: Instalment): NewPosting[] {
  return [
    { ...debit(account, amount), cashOn: day },
    { ...debit("equipment", 0 - amount), ...(ownAccountId && { ownAccountId }) },
  ].filter(isSomething);
}

/** A purchase has put its own cost on the account. */
export function postAddition({ origin }: Posted, { opensOn, opensAt }: Schedule): AssetEntry[] {
  if (origin === "purchase") return [];
  const postings = balancedBy(origin === "private" ? "private" : "openingBalance", [
    debit("equipment", opensAt),
  ]);
  return [{ kind: "asset", bookedOn: opensOn, postings }];
}

export function postDepreciation(asset: Posted, instalment: Instalment): AssetEntry {
  const postings = writeOff(asset, writtenOffTo[asset.method], instalment);
  return { kind: "depreciation", bookedOn: instalment.day, postings };
}

/** What closed months have stands. By however much that differs from what was due in them, the first open day makes up. */
export function caughtUp(
  due: readonly AssetEntry[],
  booked: readonly AssetEntry[],
  openFrom?: Day,
): AssetEntry[] {
  if (!openFrom) return [...due];
  const isClosed = ({ bookedOn }: AssetEntry): boolean => bookedOn < openFrom;
  const closedLines = (some: readonly AssetEntry[]): NewPosting[] =>
    some.filter(isClosed).flatMap(({ postings }) => postings);
  const differences = grouped(
    [...closedLines(due), ...negated(closedLines(booked))],
    ({ account, ownAccountId }) => `${account} ${ownAccountId}`,
  );
  const postings = [...differences.values()]
    .flatMap(([first, ...others]) =>
      first ? { ...first, ...totalOf([first, ...others]), cashOn: first.cashOn && openFrom } : [],
    )
    .filter(isSomething);
  return [
    ...booked.filter(isClosed),
    { kind: "depreciation", bookedOn: openFrom, postings },
    ...due.filter((entry) => !isClosed(entry)),
  ];
}

/** Income at its value (§ 6(1) no. 4 EStG), and a supply where input tax was deducted (§ 3(1b) UStG). */
function postWithdrawal(value: Cents, rate: Asset["disposalRate"], day: Day): NewPosting[] {
  const income = { ...debit("assetSales", 0 - value), cashOn: day };
  if (!rate) return balancedBy("private", [income]);
  const taxed = { taxCase: "domestic" as const, rate, sollOn: day, istOn: day, cashOn: day };
  return balancedBy("private", [
    { ...income, ...taxed, part: "net" },
    { ...debit("outputVat", 0 - percentOf(value, rate)), ...taxed, part: "tax" },
  ]);
}

export function postDisposal(asset: Posted, retired: Cents): AssetEntry[] {
  const { disposedOn: day, disposal, disposalValue, disposalRate } = asset;
  if (!day) return [];
  return [
    writeOff(asset, "assetsRetired", { day, amount: retired }),
    disposal === "withdrawn" ? postWithdrawal(disposalValue ?? 0, disposalRate, day) : [],
  ].map((postings) => ({ kind: "disposal", bookedOn: day, postings }));
}

const isNetOn = (accounts: Account[], { account, part }: NewPosting): boolean =>
  part === "net" && accounts.includes(account);

/** As much of `amount` as `value` is of the invoice's net. */
function assetsShare(amount: Cents, [invoice]: readonly AssetEntry[], value: Cents | null): Cents {
  const billed = 0 - totalOf(invoice?.postings.filter((line) => isNetOn(["sales"], line)) ?? []).amount;
  return value === null ? amount : scale(amount, [value], [billed]);
}

export function unpaidOfSale(
  invoiceEntries: readonly AssetEntry[],
  value: Cents | null,
  taxCases: Selection["taxCases"],
): Cents {
  const owed = invoiceEntries
    .flatMap(({ postings }) => postings)
    .filter((line) => isNetOn(["receivables"], line) && (taxCases?.includes(line.taxCase ?? null) ?? true));
  const { amount } = totalOf(owed);
  return amount && assetsShare(amount, invoiceEntries, value);
}

/**
 * An invoice books a sale, and its payments bring in turnover. This moves `value` of its net, or else all, to the sale
 * of assets, which is no turnover (§ 19(2) sentence 2 UStG). The invoice keeps its VAT.
 */
export function postInvoicedSale(invoiceEntries: readonly AssetEntry[], value: Cents | null): AssetEntry[] {
  const movedOf = (line: NewPosting): NewPosting[] => {
    const amount = assetsShare(line.amount, invoiceEntries, value);
    const arrives = { ...line, ...undated, account: "assetSales" as const, amount, original: amount };
    const leaves = { ...arrives, account: line.account, amount: 0 - amount, original: 0 - amount };
    if (isNetOn(["sales", "cashDiscounts"], line)) return [leaves, arrives];
    if (!isNetOn(["receivables"], line) || !line.cashOn) return [];
    // The balances stay. The pairs only move the income by cash.
    return [
      ...[leaves, arrives].map((one) => ({ ...one, cashOn: line.cashOn })),
      ...negated([leaves, arrives]),
    ];
  };
  return invoiceEntries.map(({ bookedOn, postings }) => ({
    kind: "disposal",
    bookedOn,
    postings: postings.flatMap(movedOf).filter(isSomething),
  }));
}
