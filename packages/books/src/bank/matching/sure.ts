import { addDays } from "@prokura/core/pure";
import { eurosOf } from "../../ledger/transaction-rules";
import { fitOf, type Slot, slotsOf } from "./fit";
import { has, type Lead } from "./leads";
import { amountFor, type Linked } from "./matchable";

// When a match is made unasked. A wrong one costs more than a missed one, which is still offered.

export interface Pairing {
  transaction: Linked;
  slots: Slot[];
}

/** How long before a document its money may have moved. */
export const mostDaysAhead = 60;

const isSameParty = (lead: Lead): boolean => has(lead, "party", "iban", "similarParty");

/** Two vendors may use the same number. */
function namedAmong(leads: readonly Lead[]): Lead[] {
  const named = leads.filter((lead) => has(lead, "number", "receipt"));
  return named.some(isSameParty) ? named.filter(isSameParty) : named;
}

function allowed({ transaction, slots }: Pairing): Pairing | undefined {
  const isBarred = slots.some(
    ({ document: { id, kind, needsPerson, issuedOn } }) =>
      needsPerson ||
      transaction.dismissedIds.includes(id) ||
      (issuedOn && transaction.bookedOn < addDays(issuedOn, -mostDaysAhead)) ||
      (kind !== "receipt" && eurosOf(transaction) === null),
  );
  return isBarred ? undefined : { transaction, slots };
}

/** The transaction names its documents, and pays all of them to the cent. */
export function byName(leads: readonly Lead[]): Pairing | undefined {
  // A cancelled invoice shares its number with the one that took its place.
  const named = namedAmong(leads).filter(
    ({ document }) => document.open !== 0 || document.recorded.length > 0,
  );
  const [first] = named;
  if (!first) return undefined;
  const { transaction, document } = first;
  const documents = named.map((lead) => lead.document);
  const fit = fitOf(transaction, amountFor(transaction, document), documents);
  return fit && allowed({ transaction, slots: fit.slots });
}

/** Party and amount agree. An amount that is only about right needs the whole name. */
export function agrees(lead: Lead): boolean {
  if (!lead.fit || !lead.isPossible) return false;
  return lead.fit.how === "converted" ? has(lead, "party", "iban") : isSameParty(lead);
}

/** It names nothing, and just one document agrees with it. The caller sees that no other transaction does. */
export function byCircumstance(leads: readonly Lead[]): Pairing | undefined {
  const [only, another] = leads.filter(agrees);
  if (!only?.fit || another || !has(only, "day") || namedAmong(leads).length > 0) return undefined;
  return allowed({ transaction: only.transaction, slots: only.fit.slots });
}

function hasRoom({ transaction, document }: Lead): boolean {
  const direction = Math.sign(amountFor(transaction, document));
  const isUnread = document.kind === "receipt" && document.gross === 0;
  return isUnread || slotsOf(document, direction, transaction.bookedOn).length > 0;
}

/** The client sent just this amount before the invoice was written. It may also have been for earlier work. */
function isPaidAhead(lead: Lead): boolean {
  const { kind, issuedOn } = lead.document;
  const { bookedOn } = lead.transaction;
  if (kind !== "invoice" || !issuedOn || !lead.fit || !isSameParty(lead)) return false;
  return addDays(issuedOn, -mostDaysAhead) <= bookedOn && bookedOn < issuedOn;
}

/** Enough that a category would risk counting the same money twice. */
export function isLikely(lead: Lead): boolean {
  const { transaction, document, fit, isPossible } = lead;
  if (transaction.dismissedIds.includes(document.id)) return false;
  const isInvoice = document.kind === "invoice";
  if (has(lead, "receipt")) return hasRoom(lead);
  if (has(lead, "number")) return isInvoice || isSameParty(lead) || fit !== undefined;
  if (!isInvoice) return agrees(lead);
  if (isPaidAhead(lead)) return true;
  return isPossible && hasRoom(lead) && (isSameParty(lead) || has(lead, "amount", "discount"));
}

/** It can be linked, and there is a reason to. */
export function isWorthOffering(lead: Lead): boolean {
  const { transaction, document, isPossible } = lead;
  if ([...transaction.matchedIds, ...transaction.receiptIds].includes(document.id)) return false;
  if (has(lead, "returned")) return has(lead, "number", "party", "iban");
  if (!hasRoom(lead)) return false;
  if (has(lead, "number", "receipt") || (lead.fit && isSameParty(lead))) return true;
  return isPossible && (isSameParty(lead) || has(lead, "amount", "discount"));
}
