import type { Cents, Day } from "@prokura/core/pure";
import { grouped } from "../../../grouped";
import { cluesOf } from "../../categorising/core/clues";
import { wordsOf } from "../../categorising/known/phrases";
import { partyKeyOf } from "../../transactions/party-key";

/** A payment as a list or a statement has it. */
export interface Side {
  bookedOn: Day;
  amount: Cents;
  party: string;
  memo: string;
  accountId: string | null;
  /** Of a statement's row: the first day of its file. */
  coveredFrom?: Day | null;
  /** Of a list's row: it says itself that this was cash. */
  isCash?: boolean;
}

/** How many days after a list's date the bank may book: a card payment, a bill, and one that is paid late. */
export const delays = { before: 5, card: 5, bill: 20, most: 45 };

const general = new Set(
  "der die das und the and von fur gmbh deutsche deutschland germany europe online shop rechnung zahlung".split(
    " ",
  ),
);

interface Name {
  words: string[];
  text: string;
  brand?: string;
}

const names = new WeakMap<Side, Name>();

function nameOf(side: Side): Name {
  const known = names.get(side);
  if (known) return known;
  const { party, memo } = side;
  const { payee } = cluesOf({ ...side, number: 0, accountId: undefined });
  const name = {
    words: partyKeyOf(party || memo)
      .split(" ")
      .filter((word) => !general.has(word)),
    text: ` ${partyKeyOf(party)} ${wordsOf(`${party} ${memo}`).join(" ")} `,
    brand: payee?.isTrade ? undefined : payee?.name,
  };
  names.set(side, name);
  return name;
}

/** "Telekom" is "Telekom Deutschland GmbH", and "Bahn" is "DB Vertrieb". "Café Mohn" is not "Café Adler". */
export function namesAgree(one: Side, other: Side): boolean {
  const [mine, theirs] = [nameOf(one), nameOf(other)];
  if (mine.brand && mine.brand === theirs.brand) return true;
  const isIn = ({ words }: Name, { text }: Name): boolean =>
    words.join("").length > 1 && words.every((word) => text.includes(word.length > 4 ? word : ` ${word} `));
  return isIn(mine, theirs) || isIn(theirs, mine);
}

/** How well a list's row and a payment of the same amount fit. Undefined where they are two payments. */
export function fitOf(listed: Side, paid: Side): number | undefined {
  const delay = (Date.parse(paid.bookedOn) - Date.parse(listed.bookedOn)) / 86_400_000;
  if (delay < -delays.before || delay > delays.most) return undefined;
  const isSameAccount = listed.accountId !== null && listed.accountId === paid.accountId;
  if (listed.isCash && !isSameAccount) return undefined;
  const nearness = -Math.abs(delay - 0.25);
  if (!namesAgree(listed, paid)) {
    const [{ brand }, other] = [nameOf(listed), nameOf(paid)];
    const isNear = delay >= -1 && delay <= delays.card;
    return isSameAccount && isNear && !(brand && other.brand) ? nearness - 100 : undefined;
  }
  // Next month's payment of a subscription is told apart only by a statement that would have had this month's.
  const isCovered = isSameAccount && !!paid.coveredFrom && paid.coveredFrom <= listed.bookedOn;
  return delay <= (isCovered ? delays.most : delays.bill) ? nearness : undefined;
}

/** Keeps thousands of equal amounts from taking their square. */
const mostWeighed = 60;

/** Each at most once, and the best fits first. Both are in the order of their days. */
export function pairsOf<Mine extends Side, Theirs extends Side>(
  mine: readonly Mine[],
  theirs: readonly Theirs[],
  weigh: (mine: Mine, theirs: Theirs) => number | undefined,
): Map<Mine, Theirs> {
  const others = grouped(theirs, ({ amount }) => amount);
  const fits = [...grouped(mine, ({ amount }) => amount)].flatMap(([amount, same]) => {
    const free = others.get(amount) ?? [];
    let next = 0;
    return same.flatMap((one) => {
      while (next < free.length && (free[next] as Theirs).bookedOn < one.bookedOn) next++;
      const near = free.slice(Math.max(0, next - mostWeighed / 2), next + mostWeighed / 2);
      if (free[next]?.bookedOn === one.bookedOn) next++;
      return near.flatMap((other) => {
        const weight = weigh(one, other);
        return weight === undefined ? [] : { one, other, weight };
      });
    });
  });
  const [pairs, taken] = [new Map<Mine, Theirs>(), new Set<Theirs>()];
  for (const { one, other } of fits.sort((one, other) => other.weight - one.weight)) {
    if (pairs.has(one) || taken.has(other)) continue;
    pairs.set(one, other);
    taken.add(other);
  }
  return pairs;
}
