import type { Context } from "@prokura/core";
import { guesses, receiptLinks, receipts, vendors } from "@prokura/db";
import { and, eq, inArray, isNotNull, or } from "drizzle-orm";
import { personalBalances } from "../../outlays/owed";
import { partyKeyOf } from "../../transactions/party-key";
import { guessKey } from "../core/clues";
import { firstLook } from "../core/first-look";
import { type Business, isCompany, type Knowledge, type Payment } from "../core/knowledge";
import { loadRules } from "../rules/find";
import { loadBusiness } from "./business";
import { type Asked, loadMemory, type Sighted } from "./precedents";

async function receiptsOf({ tx }: Context, ids: string[]): Promise<Map<string, Payment["receipt"]>> {
  const { number, merchant } = receipts;
  const links = await tx
    .select({ id: receiptLinks.transactionId, number, merchant })
    .from(receiptLinks)
    .innerJoin(receipts, eq(receipts.id, receiptLinks.receiptId))
    .where(inArray(receiptLinks.transactionId, ids))
    .orderBy(number);
  return new Map(links.map(({ id, number, merchant }) => [id, merchant ? { number, merchant } : undefined]));
}

function vendorsOf({ tx, actor }: Context, all: readonly Sighted<Asked>[]): Promise<Knowledge["vendors"]> {
  const keys = all.flatMap(({ look: { key, payment } }) =>
    payment.receipt ? [key, partyKeyOf(payment.receipt.merchant)] : key,
  );
  const ibans = all.flatMap(({ row }) => row.partyIban ?? []);
  const isNamed = or(
    inArray(vendors.nameKey, [...new Set(keys)]),
    inArray(vendors.iban, [...new Set(ibans)]),
  );
  return tx
    .select()
    .from(vendors)
    .where(and(eq(vendors.companyId, actor.companyId), isNotNull(vendors.category), isNamed));
}

async function guessesOf(
  { tx, actor }: Context,
  all: readonly Sighted<Asked>[],
): Promise<Knowledge["guesses"]> {
  const keys = new Set(all.map(({ look }) => guessKey(look)));
  const rows = await tx
    .select()
    .from(guesses)
    .where(and(eq(guesses.companyId, actor.companyId), inArray(guesses.key, [...keys])));
  return new Map(
    rows.flatMap(({ key, category, vat }) => (category && vat ? [[key, { category, vat }]] : [])),
  );
}

/** What is owed before these payments, so that a second look at a repayment comes to the same. */
async function withCreditors(
  context: Context,
  business: Business,
  rows: readonly Asked[],
): Promise<Business> {
  const privateIds = business.accounts.flatMap(({ id, kind }) => (kind === "private" ? id : []));
  if (privateIds.length === 0) return business;
  // A person's business keeps no account of it, and what it pays them back is private in any case.
  if (!isCompany(business))
    return {
      ...business,
      creditors: business.accounts.flatMap(({ holder }) => (holder ? { name: holder, owed: 0 } : [])),
    };
  const without = rows.filter(({ accountId = "" }) => !privateIds.includes(accountId)).map(({ id }) => id);
  const balances = await personalBalances(context, { without });
  return {
    ...business,
    creditors: balances.flatMap(({ name, owed }) => (name && owed > 0 ? { name, owed } : [])),
  };
}

/** Reads these transactions, and all that bears on them. */
export async function loadKnowledge<Row extends Asked>(
  context: Context,
  rows: readonly Row[],
): Promise<{ sighted: Sighted<Row>[]; knowledge: Knowledge }> {
  const business = await withCreditors(context, await loadBusiness(context), rows);
  const linked = await receiptsOf(
    context,
    rows.map(({ id }) => id),
  );
  const sighted = rows.map((row) => ({
    row,
    look: firstLook({ ...row, receipt: linked.get(row.id) }, business),
  }));
  const knowledge = {
    business,
    rules: await loadRules(context),
    memory: await loadMemory(context, business, sighted),
    vendors: await vendorsOf(context, sighted),
    guesses: await guessesOf(context, sighted),
  };
  return { sighted, knowledge };
}
