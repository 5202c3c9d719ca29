import type { Day } from "@prokura/core";
import type { Paper, Terms } from "@prokura/db";
import { totalsOf } from "../paper/totals";
import { type NewPosting, type OpenItem, openItemOf } from "./open-item";
import { postClearing, postInvoice, postMoney } from "./rules";
import { totalOf } from "./shares";

/** An invoice of 10 January for a supply on the 5th, with a line for each net price and its rate. */
export function paperFor(prices: [net: number, rate?: 19 | 7][], changes: Partial<Paper> = {}): Paper {
  const lines: Terms["lines"] = prices.map(([price, rate = 19], at) => ({
    description: `Line ${at + 1}`,
    quantity: 1,
    unit: "piece",
    price,
    rate,
  }));
  const paper = {
    kind: "invoice",
    number: "1",
    language: "en",
    treatment: "domestic",
    currency: "EUR",
    issuedOn: "2027-01-10",
    suppliedFrom: "2027-01-05",
    seller: { country: "DE" },
    buyer: { country: "DE", kind: "business" },
    deposits: [],
    lines,
    ...changes,
  } satisfies Omit<Paper, "totals">;
  return { ...paper, totals: totalsOf(paper) };
}

/** One invoice's ledger, in memory. */
export class Sheet {
  readonly entries: NewPosting[][];

  constructor(
    readonly paper: Paper,
    deposits: OpenItem[] = [],
  ) {
    this.entries = [postInvoice(paper, deposits)];
  }

  get item(): OpenItem {
    return openItemOf(this.paper, this.entries.flat());
  }

  get open(): number {
    return totalOf(this.item.open).original;
  }

  post(postings: NewPosting[], day: Day): this {
    this.entries.push(postings);
    this.entries.push(postClearing(this.item, day));
    return this;
  }

  pay(day: Day, original = this.open, amount = original): this {
    return this.post(postMoney(this.item, { account: "moneyInTransit", day, amount, original }), day);
  }
}

function summed(
  postings: NewPosting[],
  keyOf: (posting: NewPosting) => string | null,
): Record<string, number> {
  const sums: Record<string, number> = {};
  for (const posting of postings) {
    const key = keyOf(posting);
    if (key) sums[key] = (sums[key] ?? 0) + posting.amount;
  }
  return Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount !== 0));
}

/** Debits are positive. */
export function balancesOf(postings: NewPosting[]): Record<string, number> {
  return summed(postings, ({ account }) => account);
}

/** What a return would read, such as `{ "01 19 net": 100_00 }` for January. Sales are positive. */
export function viewOf(
  postings: NewPosting[],
  view: "sollOn" | "istOn" | "cashOn",
  { byMonth = true } = {},
): Record<string, number> {
  const credits = postings.map((posting) => ({ ...posting, amount: -posting.amount }));
  return summed(credits, ({ [view]: day, rate, part, account }) => {
    return day && `${byMonth ? `${day.slice(5, 7)} ` : ""}${part ? `${rate} ${part}` : account}`;
  });
}
