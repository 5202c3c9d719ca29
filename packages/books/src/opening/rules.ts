import { type Cents, type Day, sum } from "@prokura/core/pure";
import type { Account } from "@prokura/db";
import { deductiblePercentOfMeals } from "../categories";
import type { NewPosting } from "../ledger/open-item";
import { balancedBy, plainPosting } from "../ledger/part-shares";
import { percentOf } from "../paper/rounding";
import { accountsAt, places } from "../reports/places";
import type { ProfitView } from "../reports/profit";
import type { Totals } from "./top-ups";
import { type TotalLine, totalLinesFor } from "./total-lines";

// Each rule posts what earlier books hand over, against `openingBalance`. That comes last, as DATEV's Gegenkonto.

type Kind = Pick<NewPosting, "account"> & Partial<Pick<NewPosting, "taxCase" | "rate" | "part">>;

function posting(kind: Kind, amount: Cents): NewPosting {
  return { ...plainPosting(kind.account, { amount, original: amount }), ...kind };
}

const sale = (rate: 7 | 19): Kind => ({ account: "sales", taxCase: "domestic", rate, part: "net" });
const taxOnSale = (rate: 7 | 19): Kind => ({ ...sale(rate), account: "outputVat", part: "tax" });
const inputTax: Kind = { account: "inputVat", taxCase: "purchase", rate: 19, part: "tax" };

/** A debit is positive. */
export function postBalances(differences: Partial<Record<Account, Cents>>): NewPosting[] {
  return balancedBy(
    "openingBalance",
    Object.entries(differences).map(([account, amount]) => posting({ account: account as Account }, amount)),
  );
}

export function isIncomeLine(line: TotalLine): boolean {
  return line === "vatReceived" || totalLinesFor("cash").income.includes(line);
}

function kindOf(line: TotalLine, isSmallBusiness: boolean): Kind {
  const kinds: Partial<Record<TotalLine, Kind>> = {
    sales: isSmallBusiness ? { ...sale(19), taxCase: "smallBusiness", rate: 0 } : sale(19),
    sales7: sale(7),
    salesWithoutVat: { ...sale(19), taxCase: "exempt", rate: 0 },
    vatReceived: taxOnSale(19),
    inputVat: inputTax,
  };
  return kinds[line] ?? { account: line as Account };
}

/** Totals count for profit alone: their VAT is in returns that were filed elsewhere. */
export function postTotals(
  totals: Totals,
  { eve, view, isSmallBusiness }: { eve: Day; view: ProfitView; isSmallBusiness: boolean },
): NewPosting[] {
  const { sales = 0, sales7 = 0, meals = 0 } = totals;
  const usualVat = view === "cash" && !isSmallBusiness ? percentOf(sales, 19) + percentOf(sales7, 7) : 0;
  const deducted = percentOf(meals, deductiblePercentOfMeals);
  const all = { vatReceived: usualVat, ...totals, meals: deducted, undeductedMeals: meals - deducted };
  const lines = Object.entries(all) as [TotalLine, Cents][];
  const postings = lines.map(([line, amount]): NewPosting => {
    const kind = kindOf(line, isSmallBusiness);
    const cashOn = view === "cash" && places[kind.account].cash ? eve : null;
    return { ...posting(kind, isIncomeLine(line) ? 0 - amount : amount), cashOn };
  });
  // The debt to the tax office is stated by itself.
  const vat = postings.filter(({ account }) => accountsAt("booked", "vat").includes(account));
  const evened = posting({ account: "earlierVat" }, 0 - sum(vat.map(({ amount }) => amount)));
  return balancedBy("openingBalance", [...postings, evened]);
}

export type Unfiled = Partial<Record<"sales19" | "sales7" | "inputVat", Cents>>;

/** These count for the VAT return alone, under either method. The totals hold their profit. */
export function postUnfiled({ sales19 = 0, sales7 = 0, inputVat = 0 }: Unfiled, eve: Day): NewPosting[] {
  const taxed = (kind: Kind, amount: Cents): NewPosting => ({
    ...posting(kind, amount),
    sollOn: eve,
    istOn: eve,
  });
  const sold = (net: Cents, rate: 7 | 19): NewPosting[] => [
    taxed(sale(rate), 0 - net),
    taxed(taxOnSale(rate), 0 - percentOf(net, rate)),
    posting(sale(rate), net),
  ];
  return balancedBy("openingBalance", [...sold(sales19, 19), ...sold(sales7, 7), taxed(inputTax, inputVat)]);
}
