import type { Provider } from "@prokura/db";
import { providerNamedIn, providerOf } from "../../accounts/provider";
import { wordsOf } from "../known/phrases";
import { byRule } from "./by-rule";
import type { Look } from "./first-look";
import type { Knowledge } from "./knowledge";
import { inProportion, type Verdict, whole } from "./verdict";

/** A rule that names the provider holds for its rows, whichever customer they name. */
function byRuleFor(
  category: "sales" | "bankFees",
  look: Look,
  provider: Provider | undefined,
  { rules }: Knowledge,
): Verdict | undefined {
  const stated = [...look.stated, ...wordsOf(provider ?? "")];
  return byRule({ ...look, stated }, { rules: rules.filter((rule) => rule.category === category) });
}

/** As a person last checked this customer's sales. One correction among nameless sales says nothing of the others. */
function byCustomer(look: Look, { memory }: Knowledge): Verdict | undefined {
  if (look.isAnonymous) return undefined;
  const sales = memory.ofParty(
    look,
    false,
    (one) => one.by === "person" && one.look.payment.movement === "sale",
  );
  const { amount } = look.payment;
  const like = sales.find((one) => one.look.payment.amount === Math.abs(amount)) ?? sales[0];
  return (
    like && {
      parts: inProportion(like.parts, amount),
      reason: { by: "history", times: sales.length },
      isSure: true,
    }
  );
}

function bySale(look: Look, provider: Provider | undefined, knowledge: Knowledge): Verdict | undefined {
  // A refund follows the rules for the sale that it takes back.
  const asSale = { ...look, isOut: false };
  const ownRules = knowledge.rules.filter(({ party, memo }) => (party ? !providerNamedIn(party) : memo));
  return (
    byRule(asSale, { rules: ownRules }) ??
    byCustomer(look, knowledge) ??
    byRuleFor("sales", asSale, provider, knowledge)
  );
}

/** What the statement itself says that a row is. */
export function byMovement(look: Look, knowledge: Knowledge): Verdict | undefined {
  const { movement, amount, accountId } = look.payment;
  if (!movement) return undefined;
  const account = knowledge.business.accounts.find(({ id }) => id === accountId);
  const provider = account && providerOf(account);
  const said = { reason: { by: "movement", movement }, isSure: true } as const;
  if (movement === "transfer") return { ...said, parts: whole(amount, "transfer") };
  if (movement === "fee") {
    // Stripe bills from Ireland without VAT (§ 13b(1) UStG). Banks and PayPal are exempt (§ 4 no. 8 UStG).
    const parts = whole(amount, "bankFees", provider === "Stripe" ? "euService" : "none");
    return byRuleFor("bankFees", look, provider, knowledge) ?? { ...said, parts };
  }
  // The owner who sends money through PayPal is no customer.
  const isInsider = provider === "PayPal" && look.guarded?.reason.by === "insider";
  return (
    bySale(look, provider, knowledge) ?? (isInsider ? undefined : { ...said, parts: whole(amount, "sales") })
  );
}

/** What Stripe or PayPal pays out is less than was sold, so neither a rule nor a habit may call it a sale. */
export function unlessPayout({ payout }: Look, verdict: Verdict): Verdict {
  return payout && (!verdict.isSure || verdict.parts.some(({ category }) => category === "sales"))
    ? payout
    : verdict;
}
