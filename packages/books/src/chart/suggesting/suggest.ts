import { type Cents, type Context, dayOf } from "@prokura/core";
import type { Part, Transaction } from "@prokura/db";
import { loadKnowledge } from "../../bank/categorising/load/knowledge";
import type { Asked } from "../../bank/categorising/load/precedents";
import { guessedPart, loadTaxStatus } from "../../bank/transactions/parts";
import { partyKeyOf } from "../../bank/transactions/party-key";
import { sharesOfParts } from "../../ledger/part-shares";
import { accountHolding, type ChartAccount } from "../accounts";
import { type Candidate, candidatesFor } from "./candidates";

export interface Suggestion extends Pick<Candidate, "why"> {
  account: ChartAccount;
  part: Part;
}

interface Described {
  description?: string;
  payee?: string;
  /** Without a sign. */
  amount?: Cents;
  isIncome: boolean;
}

/** Too little to be equipment that is written off, and too much to pass for a bank's fee. */
const everydayAmount: Cents = 100_00;

/** As a statement would have it. A description alone may well be a name. */
export function asPayment({
  description = "",
  payee = description,
  amount = everydayAmount,
  isIncome,
}: Described): Asked {
  const party = { party: payee, partyKey: partyKeyOf(payee), memo: description };
  return {
    ...party,
    id: crypto.randomUUID(),
    number: 0,
    bookedOn: dayOf(new Date()),
    amount: isIncome ? amount : -amount,
  };
}

export async function suggestFor(
  context: Context,
  payment: Asked & Partial<Pick<Transaction, "status" | "parts">>,
  accounts: readonly ChartAccount[],
): Promise<{ suggestions: Suggestion[]; isSure: boolean }> {
  const { sighted, knowledge } = await loadKnowledge(context, [payment]);
  const checked = (payment.status === "checked" && payment.parts) || [];
  const [{ candidates = [], isSure = false } = {}] = sighted.map(({ look }) =>
    candidatesFor(look, knowledge, accounts, checked),
  );
  const [tax, { amount }] = [await loadTaxStatus(context), payment];
  const suggestions = candidates.flatMap(({ why, ...purpose }) => {
    const part = guessedPart(tax, { ...purpose, amount });
    const [net] = sharesOfParts([part], { amount, original: amount });
    const account = net && accountHolding(accounts, net);
    return account ? { account, part, why } : [];
  });
  // Above the limit, equipment of either size goes to one account.
  const distinct = suggestions.filter(
    (one, at) => suggestions.findIndex(({ account }) => account === one.account) === at,
  );
  return { suggestions: distinct, isSure };
}
