import { categoriesFor } from "../../../categories";
import { exceedsGiftLimit } from "../../transactions/gifts";
import { byHabit, byHistory } from "./by-history";
import { byMovement, unlessPayout } from "./by-movement";
import { byRefund, saysRefund } from "./by-refund";
import { byRule } from "./by-rule";
import { byVendor } from "./by-vendor";
import { guessKey } from "./clues";
import type { Look } from "./first-look";
import type { Knowledge } from "./knowledge";
import { countsInProfit, doubted, sized, type Verdict, whole } from "./verdict";

function byGuess(look: Look, { guesses }: Knowledge): Verdict | undefined {
  const guess = guesses.get(guessKey(look));
  if (!guess) return undefined;
  const parts = whole(look.payment.amount, guess.category, guess.vat).map(sized);
  return { parts, reason: { by: "model" }, isSure: false };
}

/** A rule on a name or an amount was not written for capital or a transfer that happens to fit it. */
export function byRuleUnlessGuarded(look: Look, knowledge: Pick<Knowledge, "rules">): Verdict | undefined {
  const ruled = byRule(look, knowledge);
  const { guarded } = look;
  if (!ruled || look.payout || !guarded?.isSure || countsInProfit(guarded) || !countsInProfit(ruled))
    return ruled;
  const rule = knowledge.rules.find(
    ({ number }) => ruled.reason.by === "rule" && number === ruled.reason.rule,
  );
  return rule?.memo ? ruled : doubted(guarded);
}

/** In the order in which they are heard. */
const judges: ((look: Look, knowledge: Knowledge) => Verdict | undefined)[] = [
  byMovement,
  byRuleUnlessGuarded,
  ({ guarded }) => (guarded?.reason.by === "repayment" ? sureOnly(guarded) : undefined),
  (look, knowledge) => (saysRefund(look) ? sureOnly(byRefund(look, knowledge)) : undefined),
  (look, { memory }) => byHistory(look, memory),
  (look) => look.guarded,
  byRefund,
  byVendor,
  (look, { memory }) => byHabit(look, memory),
  (look) => look.usual,
  byGuess,
];

function sureOnly(verdict?: Verdict): Verdict | undefined {
  return verdict?.isSure ? verdict : undefined;
}

function heeding({ caveat }: Look, verdict: Verdict): Verdict {
  const hasHeeded = ["rule", "history", "movement"].includes(verdict.reason.by);
  return caveat && !hasHeeded && countsInProfit(verdict) ? doubted(verdict) : verdict;
}

/** One dear gift is likelier than many small ones, unless the company has booked this party otherwise. */
function withinGiftLimit(verdict: Verdict): Verdict {
  const { parts, reason } = verdict;
  if (reason.by === "rule" || reason.by === "refund" || !exceedsGiftLimit(parts)) return verdict;
  if (reason.by === "history") return doubted(verdict);
  const undeducted = parts.map(({ amount, vat }) => ({ amount, category: "undeductedGifts" as const, vat }));
  return doubted({ ...verdict, parts: undeducted });
}

/** What a payment was for, why, and whether that is sure. Undefined where nothing speaks for any category. */
export function categorise(look: Look, knowledge: Knowledge): Verdict | undefined {
  if (look.payment.amount === 0) return undefined;
  const suited = categoriesFor(knowledge.business.legalForm);
  for (const one of judges) {
    const verdict = one(look, knowledge);
    if (verdict?.parts.every(({ category }) => suited.includes(category)))
      return unlessPayout(look, heeding(look, withinGiftLimit(verdict)));
  }
  return undefined;
}
