import { type Day, refuseAsNotFound } from "@prokura/core";
import { type Account, type LedgerView, ledgerViews } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, arrayOf } from "../../invoices/list/conditions";
import type { Selection, Side } from "../../ledger/selection";
import { beginningOfBooks } from "../../ledger/sums";
import type { Period } from "../../periods/period";
import { readPeriod } from "../../periods/read-period";
import { allAccounts, places } from "../places";
import { isPurchase, type TaxCase, taxCaseTitles } from "./tax-cases";

/** The figure whose items are wanted. */
export interface ItemsQuery {
  view: LedgerView;
  period: Period;
  selection: Selection;
  side: Side;
  /** A party key. Empty for what has no payee. */
  payee?: string;
  /** Of a balance: only the overdrawn accounts and overpaid documents, or all but those. */
  contrary?: "only" | "except";
  /** Of the selection, only what the DATEV file has on this account of the company's chart. */
  number?: number;
  /** Only the entries that debit it, or those that credit it. */
  direction?: Side;
}

const listOf = <One extends string>(known: One[]): z.ZodType<One[] | undefined> =>
  z
    .string()
    .transform((joined) => joined.split(",").filter(Boolean))
    .pipe(z.array(z.enum(known)))
    .optional();

/** As `itemsPath` writes it. */
const address = z.object({
  view: z.enum(ledgerViews),
  period: z.string().max(80),
  accounts: listOf(allAccounts),
  ownAccountId: z.union([z.guid(), z.literal("none").transform(() => null)]).optional(),
  taxCases: listOf([...(Object.keys(taxCaseTitles) as TaxCase[]), "none"]).transform((some) =>
    some?.map((one) => (one === "none" ? null : one)),
  ),
  rate: z.coerce.number().int().min(0).max(100).optional(),
  part: z.enum(["net", "tax"]).optional(),
  side: z.enum(["debit", "credit"]).optional(),
  number: z.coerce.number().int().min(1).max(9999).optional(),
  direction: z.enum(["debit", "credit"]).optional(),
  contrary: z.enum(["only", "except"]).optional(),
  payee: z
    .string()
    .max(1000)
    .regex(/^\P{Cc}*$/u)
    .optional(),
});

const isSale = (account: Account): boolean =>
  places[account].cash === "income" || places[account].booked === "income" || account === "depositsReceived";

function usualSide({ accounts, taxCases }: Selection): Side {
  const isCredit = accounts
    ? accounts.some(isSale)
    : taxCases && !taxCases.some((one) => one && isPurchase(one));
  return isCredit ? "credit" : "debit";
}

export function readItemsQuery(given: Record<string, unknown>, today: Day): ItemsQuery {
  const {
    view,
    period: key,
    side,
    payee,
    contrary,
    number,
    direction,
    ...selection
  } = address.safeParse(given).data ?? refuseAsNotFound();
  const period = readPeriod(key, today);
  if (period.from < beginningOfBooks || (number && view !== "booked")) refuseAsNotFound();
  return { view, period, selection, side: side ?? usualSide(selection), payee, contrary, number, direction };
}

/** What `isSelected` says, for a row of `postings` or of `ledger_sums`. */
export function selects({ accounts, ownAccountId, taxCases, rate, part }: Selection): SQL {
  return allOf(
    sql`true`,
    accounts && sql`account = any(${arrayOf(accounts, "text")})`,
    ownAccountId === undefined ? undefined : sql`own_account_id is not distinct from ${ownAccountId}::uuid`,
    taxCases &&
      sql`coalesce(tax_case, '') = any(${arrayOf(
        taxCases.map((one) => one ?? ""),
        "text",
      )})`,
    rate === undefined ? undefined : sql`rate = ${rate}`,
    part && sql`part = ${part}`,
  );
}
