import { addDays } from "@prokura/core/pure";
import { categories } from "../../../categories";
import { anyOf } from "../known/phrases";
import { bySpending } from "./by-usage";
import type { Look } from "./first-look";
import type { Knowledge } from "./knowledge";
import type { Precedent } from "./memory";
import { categoryOf, doubted, inProportion, type Verdict } from "./verdict";

const refundIn = anyOf(
  "*erstattung*|Rückzahlung|Rückbuchung|Rücküberweisung|Rücklastschrift|Retoure*|Rücksendung|Rückgabe|Storno*|Guthaben|Refund*|Reversal",
);
/** What an insurer or a health fund pays for a claim is no premium coming back. */
const claimIn = anyOf("Schaden*|AAG|U1|U2|Entgeltfortzahlung|Auslage*");
export const refundDays = 120;

export function saysRefund({ memo, text, guarded }: Look): boolean {
  return !guarded && refundIn(text) !== undefined && !claimIn(memo);
}

export function mayBeRefund(look: Look): boolean {
  return !look.guarded && !look.isAnonymous && !claimIn(look.memo) && (!look.isOut || saysRefund(look));
}

/** Money that comes back takes the category of what it refunds. */
export function byRefund(look: Look, { memory, business }: Knowledge): Verdict | undefined {
  const { payment, isOut, payee } = look;
  if (!mayBeRefund(look)) return undefined;
  const kinds = isOut ? ["income"] : ["expense", "asset"];
  const isRefundable = (one: Precedent): boolean =>
    one.look.payment.bookedOn <= payment.bookedOn &&
    one.parts.some(({ category }) => kinds.includes(categories[category].kind) || category === "private");
  const earlier = memory.ofParty(look, !isOut, isRefundable);
  const since = addDays(payment.bookedOn, -refundDays);
  const equal = earlier.find(
    ({ look: { payment: paid } }) => paid.amount === -payment.amount && paid.bookedOn >= since,
  );
  const isSaid = saysRefund(look);
  // A supplier may also be a client.
  const original = equal ?? (isSaid || (payee && !isOut && !look.usual) ? earlier[0] : undefined);
  if (original) {
    const isOnlyKind =
      earlier.every((one) => categoryOf(one) === categoryOf(original)) && payee?.doubt !== "varies";
    return {
      parts: inProportion(original.parts, payment.amount),
      reason: { by: "refund", transaction: original.look.payment.number },
      isSure: original.by !== "assistant" && (equal ? isSaid || payee !== undefined : isSaid && isOnlyKind),
    };
  }
  const usual = !isOut && payee ? bySpending(look, business) : undefined;
  // A credit note may also be a platform's statement of what it owes (§ 14(2) UStG).
  return isSaid ? usual : usual && look.memo.includes("gutschrift") ? doubted(usual) : undefined;
}
