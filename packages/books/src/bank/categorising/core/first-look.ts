import { byCreditor, creditorOf } from "./by-creditor";
import { byFounding } from "./by-founding";
import { byCapitalWords, byInsider, insiderOf } from "./by-insider";
import { byOwnAccount, byPayout } from "./by-own-account";
import { byTax } from "./by-tax";
import { byEarning, bySpending, type Usual } from "./by-usage";
import { caveatOf } from "./caveat";
import { type Clues, cluesOf } from "./clues";
import type { Business, Payment } from "./knowledge";

/** What a payment says by itself, before the company's rules and history are heard. */
export interface Look extends Clues {
  /** Own accounts, own people, capital and taxes: what must not slip into the profit. */
  guarded?: Usual;
  usual?: Usual;
  /** Where Stripe or PayPal has paid it out. */
  payout?: Usual;
  /** With one, only a rule or what a person said of the same case books it into the profit. */
  caveat?: string;
  /** One party behind which there are several things, so that only the memo tells them apart. */
  isManySided: boolean;
}

export function firstLook(payment: Payment, business: Business): Look {
  const clues = cluesOf(payment);
  const insider = insiderOf(clues, business);
  const creditor = creditorOf(clues, business);
  const repaid = creditor && byCreditor(clues, business, creditor);
  const tax = insider ? undefined : byTax(clues, business);
  const payout = byPayout(clues, business);
  const own = payout ?? byOwnAccount(clues, business);
  // A notary's bill for the capital, or an insurer's for a deposit, is a bill.
  const isBill =
    clues.isOut && clues.payee && !clues.isBank && !["rent", "vehicle"].includes(clues.payee.category);
  const capital = isBill && !insider ? undefined : byCapitalWords(clues, business, insider);
  const guarded = own?.isSure
    ? own
    : (repaid ?? tax ?? capital ?? own ?? (insider && byInsider(clues, business, insider)));
  const usual = guarded
    ? undefined
    : clues.isOut
      ? (byFounding(clues, business) ?? bySpending(clues, business))
      : byEarning(clues);
  return {
    ...clues,
    guarded,
    usual,
    payout,
    caveat: caveatOf(clues, business),
    isManySided: clues.isAnonymous || Boolean(insider ?? creditor ?? tax),
  };
}
