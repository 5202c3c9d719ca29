import { type Cents, refuse, sum } from "@prokura/core/pure";
import { worthOf } from "../../ledger/part-shares";
import { percentOf } from "../../paper";
import { amountIn, canBeSame, eurosFor } from "./conversion";
import { fitOf, type Slot, totalIn, waysToPay } from "./fit";
import type { Linked, Matchable } from "./matchable";
import { refusals } from "./words";

/** What a person says beyond which documents are paid. */
export interface Terms {
  /** In the documents' currency, without a sign. */
  amount?: Cents;
  /** Unless it is said, an agreed one is taken where it explains the shortfall. */
  cashDiscount?: boolean;
  /** The documents are paid in full, and what is short, such as a provider's fee, gets a category. */
  coversShortfall?: boolean;
}

/** A slot, and the part of the transaction that goes to it. */
export interface Share extends Slot {
  /** In the transaction's currency. */
  share: Cents;
  /** What it moves on from money in transit. */
  euros: Cents;
}

/** `whole` is what all of `rest` comes to in the slots' currency. By running totals, so that no cent is lost. */
export function sharesOf(transaction: Linked, slots: readonly Slot[], whole = totalIn(slots)): Share[] {
  const upTo = (count: number): Cents =>
    worthOf(totalIn(slots.slice(0, count)), { amount: transaction.rest, original: whole });
  const eurosUpTo = (count: number): Cents =>
    eurosFor(transaction, upTo(count)) ?? refuse(...refusals.unvalued());
  return slots.map((slot, at) => {
    const { document, recorded, amount } = slot;
    const moved = eurosUpTo(at + 1) - eurosUpTo(at);
    const unrecorded = document.currency === "EUR" ? amount : moved;
    const euros = recorded
      ? worthOf(amount, { amount: recorded.euros, original: recorded.amount })
      : unrecorded;
    return { ...slot, share: upTo(at + 1) - upTo(at), euros };
  });
}

/** Unless more was agreed, a larger shortfall is no Skonto. */
const mostUsualPercent = 5;

function withDiscount(way: Slot[], shortfall: Cents): Slot[] {
  const isDue = ({ recorded, amount, document }: Slot): boolean =>
    !recorded && amount * shortfall > 0 && amount > 0 === (document.kind === "invoice");
  const due = way.filter(isDue);
  const most = due.map(({ document: { gross, discount } }) =>
    Math.max(Math.abs(percentOf(gross, mostUsualPercent)), Math.abs(discount?.amount ?? 0)),
  );
  if (Math.abs(shortfall) > Math.min(sum(most), Math.abs(totalIn(due)) - 1)) refuse(...refusals.noDiscount());
  const upTo = (count: number): Cents =>
    worthOf(totalIn(due.slice(0, count)), { amount: shortfall, original: totalIn(due) });
  return way.map((slot) => {
    const at = due.indexOf(slot);
    const discount = at < 0 ? 0 : upTo(at + 1) - upTo(at);
    return { ...slot, amount: slot.amount - discount, discount };
  });
}

/** Credit notes add to the money, and the rest take it in turn. */
function filled(all: Slot[], money: Cents): Slot[] {
  const setOff = all.filter(({ amount }) => amount * money < 0);
  let left = money - totalIn(setOff);
  const paid = all
    .filter((slot) => !setOff.includes(slot))
    .map((slot) => {
      const amount = Math.abs(slot.amount) < Math.abs(left) ? slot.amount : left;
      left -= amount;
      return { ...slot, amount };
    });
  return [...paid.filter(({ amount }) => amount !== 0), ...setOff];
}

function slotsFor(ways: Slot[][], money: Cents, { cashDiscount, coversShortfall }: Terms): Slot[] {
  const [enough] = ways
    .filter((way) => Math.abs(totalIn(way)) >= Math.abs(money))
    .sort((one, other) => Math.abs(totalIn(one)) - Math.abs(totalIn(other)));
  if (enough && (totalIn(enough) === money || (coversShortfall && !cashDiscount))) return enough;
  if (enough && cashDiscount) return withDiscount(enough, totalIn(enough) - money);
  return filled(ways.at(-1) ?? [], money);
}

function waysOrReturn(transaction: Linked, documents: readonly Matchable[], first: Matchable): Slot[][] {
  const direction = Math.sign(transaction.rest);
  const ways = waysToPay(documents, direction, transaction.bookedOn);
  if (ways.length > 0) return ways;
  const isReturn = documents.every(({ paid, gross }) => paid * direction < 0 && gross * direction < 0);
  if (isReturn) return [documents.map((document) => ({ document, amount: -document.paid, isReturn: true }))];
  const settled = documents.find(({ open, recorded }) => open === 0 && recorded.length === 0);
  refuse(...(settled ? refusals.settled(settled) : refusals.otherWay(first, direction)));
}

/** Divides what is left of a transaction among documents. What they do not take stays for a category. */
export function allocate(transaction: Linked, documents: readonly Matchable[], terms: Terms): Share[] {
  const [{ rest }, [first]] = [transaction, documents];
  if (!first || rest === 0) refuse(...refusals.nothingLeft(transaction));
  if (documents.some(({ currency }) => currency !== first.currency)) refuse(...refusals.currencies());
  const ways = waysOrReturn(transaction, documents, first);
  const told = terms.amount && Math.sign(rest) * terms.amount;
  const fit = told ? undefined : fitOf(transaction, rest, documents);
  if (fit && (fit.how !== "discount" || terms.cashDiscount !== false))
    return sharesOf(transaction, fit.slots);

  const known = amountIn(transaction, rest, first.currency);
  const whole = known ?? told ?? totalIn(ways[0] ?? []);
  if (known === undefined && canBeSame(transaction, rest, first, whole) === false) {
    // A stated amount is only doubted where it must be a slip, since rates move.
    const isNear = [0.7, 0.85, 1.2, 1.45].some((by) => canBeSame(transaction, rest, first, whole * by));
    if (!told || !isNear) refuse(...refusals.amountNeeded(first));
  }
  if (told && Math.abs(told) > Math.abs(whole) && !terms.coversShortfall)
    refuse(...refusals.beyondRest(transaction));
  const slots = slotsFor(ways, told ?? whole, { ...terms, coversShortfall: terms.coversShortfall && !told });
  if (told && totalIn(slots) !== told) refuse(...refusals.beyondOpen(totalIn(slots), first.currency));
  const unpaid = documents.find((one) => !slots.some(({ document }) => document === one));
  if (unpaid) refuse(...refusals.nothingFor(unpaid));
  return sharesOf(transaction, slots, whole);
}
