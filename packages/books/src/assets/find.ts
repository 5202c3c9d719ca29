import {
  type Choice,
  type Context,
  fold,
  refuse,
  refuseAsNotFound,
  typedText,
  verbatim,
} from "@prokura/core";
import { billPayments, matches, transactions } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { findTransaction } from "../bank/transactions/find";
import { findBill } from "../bills/find";
import { loadPurchases, type Purchase } from "./purchases";
import type { ValuedAsset } from "./valuation";
import { assetNumber, assetTitle } from "./words";

export const assetRef = z
  .preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(100),
  )
  .describe("Its number (A-2) or name");

export function assetChoices(some: readonly ValuedAsset[]): Choice[] {
  return some.map((one) => ({ value: assetNumber(one), label: verbatim(assetTitle(one)) }));
}

/** By id or number, or else by a piece of its name. */
export function assetsNamed<One extends ValuedAsset>(all: readonly One[], ref: string): One[] {
  const typed = fold(typedText(ref));
  const [, digits] = /^(?:#|a ?[-–]? ?)?(\d{1,9})$/.exec(typed) ?? [];
  const exact = all.filter(
    ({ id, number, name }) => id === typed || number === Number(digits) || fold(name) === typed,
  );
  return exact.length > 0 || digits ? exact : all.filter(({ name }) => fold(name).includes(typed));
}

/** Of several, the one that is still there. */
export function findAsset(all: readonly ValuedAsset[], ref: string, field: string): ValuedAsset {
  const named = assetsNamed(all, ref);
  const held = named.filter(({ disposedOn }) => !disposedOn);
  const [found, another] = held.length > 0 ? held : named;
  if (found && !another) return found;
  if (z.guid().safeParse(ref).success) refuseAsNotFound();
  const typed = typedText(ref);
  const message = found
    ? {
        de: `Zu „${typed}“ passen mehrere Anlagegüter. Welches meinen Sie?`,
        en: `Several assets fit “${typed}”. Which one do you mean?`,
      }
    : {
        de: `Zu „${typed}“ steht nichts im Anlagenverzeichnis.`,
        en: `Nothing in the asset register fits “${typed}”.`,
      };
  const choices = assetChoices((found ? named : all.filter(({ disposedOn }) => !disposedOn)).slice(-20));
  refuse(found ? "ambiguousAsset" : "unknownAsset", message, { field, choices });
}

/** A transaction that only pays a bill stands for that bill, which has the cost. */
async function purchaseIdOf(context: Context, ref: string): Promise<string> {
  const { tx } = context;
  if (/^\d+$/.test(ref)) {
    const message = {
      de: `Meinen Sie den Umsatz U-${ref} oder die Eingangsrechnung ER-${ref}?`,
      en: `Do you mean the transaction U-${ref} or the bill ER-${ref}?`,
    };
    const choices = [`U-${ref}`, `ER-${ref}`].map((value) => ({ value, label: verbatim(value) }));
    refuse("ambiguousPurchase", message, { field: "purchase", choices });
  }
  const isTransaction = z.guid().safeParse(ref).success
    ? (await tx.$count(transactions, eq(transactions.id, ref))) > 0
    : /^u ?[-–]? ?\d+$/i.test(ref);
  if (!isTransaction) return (await findBill(context, ref, "purchase")).id;
  const { id, parts } = await findTransaction(context, ref, "purchase");
  const [paid, another] = await tx
    .selectDistinct({ id: billPayments.billId })
    .from(matches)
    .innerJoin(billPayments, eq(billPayments.id, matches.billPaymentId))
    .where(eq(matches.transactionId, id));
  return paid && !another && parts.length === 0 ? paid.id : id;
}

/** From a list as it is typed: `U-3, U-4 und ER-7`. */
export async function findPurchases(context: Context, typed: string): Promise<Purchase[]> {
  const ids = new Set<string>();
  for (const ref of typed.split(/\s*(?:[,;+]|\bund\b|\band\b)\s*|(?<=\d)\s+(?=U|ER)/i).filter(Boolean))
    ids.add(await purchaseIdOf(context, ref));
  return loadPurchases(context, [...ids]);
}
