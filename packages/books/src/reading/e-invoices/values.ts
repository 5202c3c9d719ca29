import type { Cents, Day } from "@prokura/core/pure";
import type { ReadDocument, ReadLine } from "@prokura/db";
import { realDay } from "../receipts/text/days";
import { all, type Element } from "./xml-tree";

type From = Element | undefined;

/** What a syntax gives, before its sums are checked. */
export interface StatedInvoice extends Omit<ReadDocument, "readBy" | "unsure"> {
  tax?: Cents;
  /** Rounding, and what is collected for third parties. */
  addedToDue: Cents;
}

export function texts(from: From, ...paths: string[]): string[] {
  return paths.flatMap((path) => all(from, path).map(({ text }) => text.trim())).filter(Boolean);
}

/** The first that any of the paths has. */
export function text(from: From, ...paths: string[]): string | undefined {
  return texts(from, ...paths)[0];
}

export function joined(parts: (string | undefined)[], separator = "\n"): string | undefined {
  return [...new Set(parts)].filter(Boolean).join(separator) || undefined;
}

const decimal = /^[+-]?(?:\d{1,13}(?:\.\d*)?|\.\d+)$/;

export function number(from: From, ...paths: string[]): number | undefined {
  const written = text(from, ...paths);
  return written && decimal.test(written) ? Number(written) : undefined;
}

/** The point is moved in the text, since 1.005 × 100 is not 100.5 in binary. */
export function centsOf(element: From): Cents | undefined {
  const written = element?.text.trim();
  if (!written || !decimal.test(written)) return undefined;
  const hundredths = Number(`${written}e2`);
  return Math.sign(hundredths) * Math.round(Math.abs(hundredths)) || 0;
}

export function cents(from: From, path: string): Cents | undefined {
  return centsOf(all(from, path)[0]);
}

/** The total of tax is given a second time where the books are kept in another currency (BT-111). */
export function inCurrency(amounts: Element[], currency: string | undefined): From {
  return amounts.find(({ attributes }) => (attributes.currencyID ?? currency) === currency);
}

export function day(from: From, ...paths: string[]): Day | undefined {
  const [, year, month, date] = /^(\d{4})-?(\d\d)-?(\d\d)/.exec(text(from, ...paths) ?? "") ?? [];
  return realDay(Number(year), Number(month), Number(date));
}

/** A price may be that of several units (BT-149). */
export function unitPrice(price: number | undefined, units: number | undefined): number | undefined {
  return price !== undefined && units ? Number((price / units).toPrecision(15)) : price;
}

export function adjustment(
  isCharge: boolean,
  amount: Cents | undefined,
  reason: string | undefined,
  rate: number | undefined,
): ReadLine[] {
  if (!amount) return [];
  return [{ description: reason ?? "", net: isCharge ? amount : -amount, rate, isAdjustment: true }];
}

export function isTrue(indicator: string | undefined): boolean {
  return indicator === "true" || indicator === "1";
}

/** UNTDID 4461. */
const meansByCode: Record<string, ReadDocument["payment"]["means"]> = {
  10: "cash",
  30: "transfer",
  31: "transfer",
  42: "transfer",
  58: "transfer",
  49: "directDebit",
  59: "directDebit",
  48: "card",
  54: "card",
  55: "card",
};

export function meansOf(codes: string[]): ReadDocument["payment"]["means"] {
  return codes.map((code) => meansByCode[Number(code)]).find(Boolean);
}
