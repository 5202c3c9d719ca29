import { purposeIn } from "../../../categories";
import { partyKeyOf } from "../../transactions/party-key";
import { wordsOf } from "../known/phrases";
import type { Clues } from "./clues";
import type { Condition, Knowledge } from "./knowledge";
import { type Verdict, whole } from "./verdict";

const spaced = (words: readonly string[]): string => ` ${words.join(" ")} `;

/** A name counts as whole words, so that "Aral" is not found in "Harald". "Amazon" also finds "AMZN". */
function partyTest(party: string): (clues: Clues) => boolean {
  const [words, key, lower] = [spaced(wordsOf(party)), partyKeyOf(party), party.toLowerCase()];
  return (clues) =>
    (key !== "" && clues.key === key) ||
    clues.payee?.name.toLowerCase() === lower ||
    [clues.name, clues.stated, clues.isAnonymous ? clues.memo : []].some((some) =>
      spaced(some).includes(words),
    );
}

/** Any part of the memo counts, so that "Miete" is found in "Büromiete". */
function memoTest(memo: string): (clues: Clues) => boolean {
  const words = wordsOf(memo).join(" ");
  return ({ text }) => text.join(" ").includes(words);
}

export function testOf({ party, memo, iban, direction, least, most }: Condition): (clues: Clues) => boolean {
  const [fitsParty, fitsMemo] = [party ? partyTest(party) : undefined, memo ? memoTest(memo) : undefined];
  return (clues) => {
    const amount = Math.abs(clues.payment.amount);
    return (
      (!direction || (direction === "out") === clues.isOut) &&
      (!iban || iban === clues.payment.partyIban) &&
      amount >= (least ?? amount) &&
      amount <= (most ?? amount) &&
      (fitsMemo?.(clues) ?? true) &&
      (fitsParty?.(clues) ?? true)
    );
  };
}

const tests = new WeakMap<Condition, ReturnType<typeof testOf>>();

function fits(rule: Condition, clues: Clues): boolean {
  const test = tests.get(rule) ?? testOf(rule);
  tests.set(rule, test);
  return test(clues);
}

function narrowness({ party, memo, iban, least, most }: Condition): number {
  return [party, memo, iban, least ?? most].filter((condition) => condition !== null).length;
}

/** Of several that fit, the one with the most conditions wins, and then the newest. */
export function byRule(clues: Clues, { rules }: Pick<Knowledge, "rules">): Verdict | undefined {
  const [rule] = rules
    .filter((one) => fits(one, clues))
    .sort((one, other) => narrowness(other) - narrowness(one));
  if (!rule) return undefined;
  const parts = whole(clues.payment.amount, rule.category, rule.vat).map((part) => ({
    ...part,
    ...purposeIn(rule),
    ...(rule.businessShare && { businessShare: rule.businessShare }),
  }));
  return { parts, reason: { by: "rule", rule: rule.number }, isSure: true };
}
