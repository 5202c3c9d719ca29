import { type Cents, type Context, eachLocale, type Text } from "@prokura/core";
import { billPayments, bills } from "@prokura/db";
import { and, between, eq, type SQL, sql } from "drizzle-orm";
import { keptTotals, totalsOf } from "../bank/list/totals";
import { billListPath } from "../bills/list";
import { formatMoney } from "../paper/money";
import { pathWith } from "../path-with";
import type { Period } from "../periods/period";
import { beginningOfBooks } from "./sums";

/** Records of one kind that no figure holds yet. */
export interface UnbookedRecords {
  kind: keyof typeof titles;
  count: number;
  /** Money out and what is owed are negative. Transactions have one amount for each direction. */
  amounts: { currency: string; amount: Cents }[];
  /** "Transactions without a confirmed category: 3 (−120,00 €)" */
  words: Text;
  /** The company's page that lists them. */
  path: string;
}

const titles = {
  transactions: {
    de: "Bankumsätze ohne bestätigte Kategorie",
    en: "Transactions without a confirmed category",
  },
  draftBills: { de: "Nicht bestätigte Eingangsrechnungen", en: "Bills that are not confirmed" },
  billsWithoutRate: {
    de: "Eingangsrechnungen in fremder Währung ohne Kurs",
    en: "Bills in another currency without a rate",
  },
} satisfies Record<string, Text>;

const lacksRate = sql`${bills.status} = 'open' and ${bills.currency} <> 'EUR' and ${bills.exchangeRate} is null
  and not exists (select from ${billPayments} paid where paid.bill_id = "bills".id and paid.amount <> 0)`;

type Tally = Pick<UnbookedRecords, "count" | "amounts">;

/** Only the kinds of which there are any. */
export async function unbookedIn(context: Context, period: Period): Promise<UnbookedRecords[]> {
  const { to } = period;
  const from = period.from === beginningOfBooks ? undefined : period.from;
  const found = [
    {
      kind: "transactions" as const,
      ...(await tallyTransactions(context, period)),
      path: pathWith("/bank", { status: "unbooked", from, to }),
    },
    {
      kind: "draftBills" as const,
      ...(await tallyBills(context, period, eq(bills.status, "draft"))),
      path: billListPath({ status: "draft", from, to }),
    },
    {
      kind: "billsWithoutRate" as const,
      ...(await tallyBills(context, period, lacksRate)),
      path: billListPath({ status: "open", from, to }),
    },
  ];
  return found.filter(({ count }) => count > 0).map((one) => ({ ...one, words: inWords(one.kind, one) }));
}

function inWords(kind: UnbookedRecords["kind"], { count, amounts }: Tally): Text {
  const money = amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(", ");
  return eachLocale(
    (locale) => `${titles[kind][locale]}: ${count.toLocaleString("de")}${money && ` (${money})`}`,
  );
}

async function tallyTransactions(context: Context, period: Period): Promise<Tally> {
  const { count, moneyIn, moneyOut } = totalsOf(
    await keptTotals(context, { ...period, status: "all" }),
  ).unbooked;
  const amounts = [moneyIn, 0 - moneyOut].filter(Boolean).map((amount) => ({ currency: "EUR", amount }));
  return { count, amounts };
}

async function tallyBills({ tx, actor }: Context, { from, to }: Period, condition: SQL): Promise<Tally> {
  const rows = await tx
    .select({
      currency: bills.currency,
      count: sql<number>`count(*)::int`,
      amount: sql`-sum(${bills.gross})`.mapWith(Number),
    })
    .from(bills)
    .where(and(eq(bills.companyId, actor.companyId), between(bills.issuedOn, from, to), condition))
    .groupBy(bills.currency)
    .orderBy(bills.currency);
  return {
    count: rows.reduce((total, { count }) => total + count, 0),
    amounts: rows.map(({ currency, amount }) => ({ currency, amount })),
  };
}
