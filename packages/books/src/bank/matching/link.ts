import { type Cents, type Context, refuse, sum } from "@prokura/core";
import { isWithin } from "../../bills/payments/balance";
import type { Purpose } from "../../categories";
import { type Assignment, assign, setBy } from "../transactions/assign";
import { loadTaxStatus, partOf } from "../transactions/parts";
import { transactionNumber } from "../transactions/words";
import { allocate, type Share, type Terms } from "./allocate";
import { eurosFor } from "./conversion";
import { loadOneLinked } from "./load-linked";
import { dismiss, matchesOf, type NamedMatch } from "./load-matches";
import { loadPayables } from "./load-payables";
import type { Linked, Matchable } from "./matchable";
import { recordShares } from "./record-shares";
import { takeAway } from "./unmatch";

export interface Linking {
  transaction: Linked;
  shares: Share[];
  /** What the documents leave of the transaction, or take beyond it. */
  left: number;
  assignment: Assignment;
}

const restNeeded = {
  de: "Nach der Gebühr bleibt noch etwas übrig. Geben Sie die Kategorie dafür an, oder prüfen Sie die Gebühr.",
  en: "Something is still left after the fee. Give its category, or check the fee.",
};

/** The transaction as it would have been without a fee that was added to it or kept from it. */
function beforeFee(transaction: Linked, fee: Cents): Linked {
  const { amount, rest } = transaction;
  if (rest < 0 && fee >= -rest) {
    const message = {
      de: "Die Gebühr muss kleiner sein als der Umsatz.",
      en: "The fee must be less than the transaction.",
    };
    refuse("feeTooLarge", message, { field: "fee" });
  }
  const whole = {
    ...transaction,
    amount: amount + fee,
    rest: rest + fee,
    euros: transaction.euros && (eurosFor(transaction, amount + fee) ?? null),
  };
  // A card states the price before its fee. Of money that came in, a bank may state what was sent or what was left.
  return amount < 0 ? whole : { ...whole, foreignAmount: null, foreignCurrency: null, memo: "" };
}

/** Its parts give way. What is left gets the category `rest`, or else waits for one. */
export async function planLink(
  context: Context,
  transaction: Linked,
  documents: readonly Matchable[],
  { rest: purpose, fee = 0, ...terms }: Omit<Terms, "coversShortfall"> & { rest?: Purpose; fee?: Cents },
): Promise<Linking> {
  const paying = fee ? beforeFee(transaction, fee) : transaction;
  const shares = allocate(paying, documents, { ...terms, coversShortfall: purpose !== undefined });
  const left = paying.rest - sum(shares.map(({ share }) => share));
  if (fee && left !== 0 && !purpose) refuse("restNeeded", restNeeded, { field: "rest" });
  const wanted = [
    ...(left !== 0 && purpose ? [{ amount: left, ...purpose }] : []),
    ...(fee ? [{ amount: 0 - fee, category: "bankFees" as const }] : []),
  ];
  const tax = wanted.length > 0 && (await loadTaxStatus(context));
  const parts = tax ? wanted.map((part) => partOf(tax, part)) : [];
  const reason = { by: "match", document: documents.map(({ number }) => number).join(", ") } as const;
  const { status, reason: chosen } = setBy(context);
  const standing: Pick<Assignment, "status" | "reason"> =
    parts.length > 0 ? { status, reason: chosen } : { status: left === 0 ? status : "open", reason };
  return { transaction, shares, left, assignment: { id: transaction.id, parts, ...standing } };
}

export async function link(context: Context, { transaction, shares, assignment }: Linking): Promise<void> {
  await recordShares(
    context,
    shares.map((share) => ({ ...share, transaction })),
  );
  await assign(context, [assignment]);
}

/** Matches a transaction to its documents afresh, this time without the fee that is in it. */
export async function relink(
  context: Context,
  { id, matchedIds }: Linked,
  terms: Parameters<typeof planLink>[3],
): Promise<void> {
  await takeAway(context, await matchesOf(context, [id]));
  const documents = await loadPayables(context, [...new Set(matchedIds)]);
  await link(context, await planLink(context, await loadOneLinked(context, { id }), documents, terms));
}

/** The matches to these documents, or else all. Where the others would exceed the transaction, they go too. */
export async function planUnlink(
  context: Context,
  transaction: Linked,
  documents: readonly Matchable[],
): Promise<NamedMatch[]> {
  const all = await matchesOf(context, [transaction.id]);
  const stranger = documents.find(({ id }) => !transaction.matchedIds.includes(id));
  if (stranger || all.length === 0) {
    const number = transactionNumber(transaction);
    const message = stranger
      ? {
          de: `${number} ist ${stranger.number} nicht zugeordnet.`,
          en: `${number} is not matched to ${stranger.number}.`,
        }
      : {
          de: `${number} ist keiner Rechnung zugeordnet.`,
          en: `${number} is not matched to any invoice or bill.`,
        };
    refuse("notMatched", message, { field: "documents" });
  }
  const named = all.filter(({ documentId }) => documents.some(({ id }) => id === documentId));
  const staying = sum(all.filter((one) => !named.includes(one)).map(({ amount }) => amount));
  return named.length > 0 && isWithin(staying, transaction.amount) ? named : all;
}

export async function unlink(context: Context, gone: readonly NamedMatch[]): Promise<void> {
  await dismiss(context, gone);
  await takeAway(context, gone);
}
