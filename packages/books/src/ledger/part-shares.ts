import type { Cents, Day } from "@prokura/core/pure";
import type { Account, Part } from "@prokura/db";
import { categories, deductiblePercentOfMeals, isBarelyBusiness, vats } from "../categories";
import { percentOf, scale } from "../paper/rounding";
import type { NewPosting } from "./open-item";
import { type Amounts, isSomething, totalOf } from "./shares";

/** The net or the tax of one part, as a debit. */
export interface PartShare
  extends Amounts,
    Pick<NewPosting, "account" | "ownAccountId" | "taxCase" | "rate" | "part"> {
  countsByCash: boolean;
  /** Where the buyer owes tax on it: the account that this tax is charged to. */
  owedTaxTo?: Account;
}

type Unvalued = Omit<PartShare, "amount">;

export const untaxed = { taxCase: null, rate: null, part: null };
export const undated = { sollOn: null, istOn: null, cashOn: null };

export function includedTax({ amount, vat, tax }: Part): Cents {
  const { rate, owedAs } = vats[vat];
  return owedAs || rate === 0 ? 0 : (tax ?? scale(amount, [rate], [100 + rate]));
}

/** No input tax is deducted without an invoice. Reverse charge needs none (§ 15(1) nos. 1, 3 and 4 UStG). */
export function withoutInputTax(part: Part): Part {
  if (vats[part.vat].owedAs || categories[part.category].kind === "income") return part;
  return { ...part, vat: "none", category: part.category === "importVat" ? "goods" : part.category };
}

function sharesOfPart(part: Part): Unvalued[] {
  const { amount: original, category: account, own, vat } = part;
  // § 15(1a) UStG: a gift that does not lower the profit bears no input tax either.
  const deductsNoTax = part.smallBusiness || account === "undeductedGifts";
  const { kind, countsByCash = kind === "income" || kind === "expense" } = categories[account];
  // Reverse charge is owed on a private rest too (§ 13b(5) UStG).
  const { rate, owedAs } = vats[part.restOf && vats[part.restOf].owedAs ? part.restOf : vat];
  const whole = { ...untaxed, account, ...(own && { ownAccountId: own.id }), original, countsByCash };
  if (account === "importVat") {
    return [
      deductsNoTax ? { ...whole, account: "goods" } : { ...whole, taxCase: "import", rate: 0, part: "tax" },
    ];
  }
  // A Kleinunternehmer owes this tax too, and deducts none of it.
  if (owedAs) {
    const deductsNone = deductsNoTax || part.restOf || isBarelyBusiness(part);
    return [{ ...whole, taxCase: owedAs, rate, part: "net", owedTaxTo: deductsNone ? account : "inputVat" }];
  }
  if (deductsNoTax || rate === 0) {
    if (account !== "sales") return [whole];
    return [{ ...whole, taxCase: part.smallBusiness ? "smallBusiness" : "exempt", rate: 0, part: "net" }];
  }
  const [taxCase, taxAccount] =
    kind === "income" ? (["domestic", "outputVat"] as const) : (["purchase", "inputVat"] as const);
  const tax = includedTax(part);
  return [
    { ...whole, taxCase, rate, part: "net", original: original - tax },
    { account: taxAccount, taxCase, rate, part: "tax", original: tax, countsByCash: true },
  ];
}

/** Only the cost of a meal is cut. All of its input tax is deducted (§ 4(5) no. 2 EStG, § 15(1a) UStG). */
function byDeduction(share: Unvalued): Unvalued[] {
  if (share.account !== "meals") return [share];
  const { ownAccountId: _, owedTaxTo, original, ...rest } = share;
  const deducted = percentOf(original, deductiblePercentOfMeals);
  return [
    { ...share, original: deducted },
    {
      ...rest,
      account: "undeductedMeals",
      original: original - deducted,
      ...(owedTaxTo && { owedTaxTo: owedTaxTo === "meals" ? "undeductedMeals" : owedTaxTo }),
    },
  ];
}

/** Positive parts are money spent. They are valued at the rate of `whole`, by running totals, so no cent is lost. */
export function sharesOfParts(parts: readonly Part[], whole: Amounts): PartShare[] {
  const shares = parts
    .flatMap(sharesOfPart)
    .flatMap(byDeduction)
    .map((share) => ({ ...share, amount: 0 }));
  const inFirst = (count: number): Cents => worthOf(totalOf(shares.slice(0, count)).original, whole);
  return shares.map((share, at) => ({ ...share, amount: inFirst(at + 1) - inFirst(at) })).filter(isSomething);
}

export function worthOf(original: Cents, whole: Amounts): Cents {
  return whole.amount === whole.original ? original : scale(whole.amount, [original], [whole.original]);
}

/** Input tax does not wait for payment, under Ist either (§ 15(1) UStG). */
export function postShares(
  shares: readonly PartShare[],
  days: { taxedOn?: Day; paidOn?: Day },
): NewPosting[] {
  const { taxedOn = null, paidOn = null } = days;
  const taxed = { sollOn: taxedOn, istOn: taxedOn, cashOn: null };
  return shares
    .flatMap(({ countsByCash, owedTaxTo, ...share }): NewPosting[] => {
      const posting = {
        ...share,
        ...(share.taxCase ? taxed : undated),
        cashOn: countsByCash ? paidOn : null,
      };
      if (!owedTaxTo || !taxedOn) return [posting];
      const amount = percentOf(share.amount, share.rate ?? 0);
      const { taxCase, rate } = share;
      const tax = { taxCase, rate, ...taxed, part: "tax" as const, original: 0 };
      const charged = owedTaxTo === "inputVat" ? tax : { ...share, ...untaxed, ...undated, original: 0 };
      return [
        posting,
        { ...charged, account: owedTaxTo, amount },
        { ...tax, account: "outputVat", amount: 0 - amount },
      ];
    })
    .filter(isSomething);
}

export function plainPosting(account: Account, { amount, original }: Amounts): NewPosting {
  return { ...untaxed, ...undated, account, amount, original };
}

/** The posting to `account` with which the others balance. */
export function balancedBy(account: Account, others: readonly NewPosting[]): NewPosting[] {
  const { amount, original } = totalOf(others);
  return [...others, plainPosting(account, { amount: 0 - amount, original: 0 - original })].filter(
    isSomething,
  );
}
