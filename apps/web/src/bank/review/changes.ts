import { asShown } from "@prokura/books/bank/words";
import { businessShareKept, divided, purposeIn, purposeKey } from "@prokura/books/categories";
import type { Text } from "@prokura/core";
import { vatWith } from "../category-options";
import type { Picked } from "../category-picker";
import { noReceipt } from "../no-receipt";
import type { Offer, ReviewRow } from "../row";
import type { Save } from "./use-saves";

type Translate = (text: Text) => string;

export function confirming(rows: ReviewRow[]): Save {
  return {
    action: "transaction.verify",
    input: { transaction: rows.map(({ id }) => id), shown: rows.map(asShown) },
    rows: rows.map((row) => ({ ...row, status: "checked" })),
  };
}

export function categorising(row: ReviewRow, picked: Picked, isSmallBusiness: boolean): Save {
  const { category, vat } = picked;
  const part = {
    amount: row.rest,
    ...purposeIn(picked),
    vat: vatWith(category, vat, row.parts),
    businessShare: businessShareKept(row.parts, category),
  };
  const parts = divided([isSmallBusiness ? { ...part, smallBusiness: true as const } : part]);
  return {
    action: "transaction.categorize",
    input: { transaction: row.id, category: purposeKey(picked), vat },
    rows: [{ ...row, status: "checked", parts, why: undefined }],
  };
}

/** Where a payment leaves a rest, the row opens again once it is saved. */
export function matching(row: ReviewRow, { isReceipt, title, action, input }: Offer): Save {
  const linked = isReceipt
    ? { receipt: { words: title }, lacksReceipt: false }
    : { pays: [...row.pays, title], parts: [], rest: 0, status: "checked" as const, why: undefined };
  return { action, input, rows: [{ ...row, ...linked, offer: undefined }] };
}

export function excusing(row: ReviewRow, withoutReceipt: string, t: Translate): Save {
  return {
    action: "transaction.update",
    input: { transaction: row.id, withoutReceipt },
    rows: [{ ...row, lacksReceipt: false, receipt: { words: t(noReceipt) } }],
  };
}
