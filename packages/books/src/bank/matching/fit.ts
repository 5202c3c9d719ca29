import { addDays, type Cents, type Day, sum } from "@prokura/core/pure";
import { amountIn, canBeSame } from "./conversion";
import type { Linked, Matchable, Recorded } from "./matchable";

/** What money can go to, in the document's currency: a payment that was recorded by hand, or else what is open. */
export interface Slot {
  document: Matchable;
  amount: Cents;
  recorded?: Recorded;
  /** Waived on top of `amount`. */
  discount?: Cents;
  /** Money that was paid has gone back, and is owed again. */
  isReturn?: true;
}

export interface Fit {
  how: "amount" | "discount" | "converted";
  slots: Slot[];
}

export const totalIn = (slots: readonly Slot[]): Cents => sum(slots.map(({ amount }) => amount));

/** A payment recorded long before `day` was probably another one, so what is open goes first. */
export function slotsOf(document: Matchable, direction: number, day: Day): Slot[] {
  const recorded = document.recorded.map((one): Slot => ({ document, amount: one.amount, recorded: one }));
  const isOld = (slot: Slot): boolean => (slot.recorded?.paidOn ?? day) < addDays(day, -30);
  return [
    ...recorded.filter((slot) => !isOld(slot)),
    { document, amount: document.open },
    ...recorded.filter(isOld),
  ].filter(({ amount }) => amount * direction > 0);
}

/** The sets of slots that pay all of these documents, likeliest first and all slots last. A credit note is set off. */
export function waysToPay(documents: readonly Matchable[], direction: number, day: Day): Slot[][] {
  const each = documents.map((document) => {
    const own = slotsOf(document, direction, day);
    return own.length > 0 ? own : slotsOf(document, -direction, day);
  });
  const all = each.flat();
  const ways = [
    ...(documents.length === 1 ? all.map((slot) => [slot]) : [each.flatMap((slots) => slots.slice(0, 1))]),
    all.filter(({ recorded }) => !recorded),
    all.filter(({ recorded }) => recorded),
    all,
  ];
  return ways.filter(
    (way) =>
      new Set(way.map(({ document }) => document)).size === documents.length && totalIn(way) * direction > 0,
  );
}

/** A transfer made on the last day is booked a few days later. */
const daysOfGrace = 5;

/** The agreed cash discounts taken, if `amount` is what they leave. Each may have been rounded the other way. */
function discounted(way: Slot[], amount: Cents, day: Day): Slot[] | undefined {
  const agreed = way.map(({ document: { discount }, recorded }) =>
    discount && !recorded && day <= addDays(discount.until, daysOfGrace) ? discount.amount : 0,
  );
  const [first, off] = [agreed.findIndex(Boolean), totalIn(way) - sum(agreed) - amount];
  if (first < 0 || Math.abs(off) > agreed.filter(Boolean).length) return undefined;
  return way.map((slot, at) => {
    const discount = (agreed[at] ?? 0) + (at === first ? off : 0);
    return { ...slot, amount: slot.amount - discount, discount };
  });
}

/** How `amount` of a transaction pays these documents with nothing left over on either side. */
export function fitOf(transaction: Linked, amount: Cents, documents: readonly Matchable[]): Fit | undefined {
  const [first] = documents;
  if (!first || documents.some(({ currency }) => currency !== first.currency)) return undefined;
  const ways = waysToPay(documents, Math.sign(amount), transaction.bookedOn);
  const original = amountIn(transaction, amount, first.currency);
  if (original === undefined) {
    const slots = ways.find((way) => canBeSame(transaction, amount, first, totalIn(way)));
    return slots && { how: "converted", slots };
  }
  const exact = ways.find((way) => totalIn(way) === original || totalIn(way) + first.tip === original);
  if (exact) return { how: "amount", slots: exact };
  const slots = ways.map((way) => discounted(way, original, transaction.bookedOn)).find(Boolean);
  return slots && { how: "discount", slots };
}
