import { type Cents, sum } from "@prokura/core/pure";
import { signed, totalIn } from "../../ledger/selection";
import type { LedgerSum } from "../../ledger/sums";
import { percentOf } from "../../paper/rounding";
import { isLedgerKz, type Kennzahlen, type Kz, kzOrder, type LedgerKz, ledgerFields } from "./kennzahlen";

export * from "./kennzahlen";

export interface VatLine {
  kz: LedgerKz;
  /** As the ledger has it. */
  exact: Cents;
  /** As the return has it. */
  amount: Cents;
  /** What it adds to the tax. Input tax is negative. */
  tax: Cents;
}

export interface VatFigures {
  kennzahlen: Kennzahlen;
  /** Those that hold something. */
  lines: VatLine[];
  outputTax: Cents;
  inputTax: Cents;
  /** Kz 83. A refund is negative. */
  payable: Cents;
  /** By how much the ledger's tax exceeds the return's, since the form taxes whole euros. */
  rounding: Cents;
}

export const wholeEuros = (amount: Cents): Cents => amount - (amount % 100);

function lineOf(kz: LedgerKz, sums: readonly LedgerSum[]): VatLine {
  const { kind, side, selection, taxedAt = 0 } = ledgerFields[kz];
  const debit = totalIn(sums, selection);
  const exact = signed(debit, side);
  if (kind === "tax") return { kz, exact, amount: exact, tax: 0 - debit };
  const amount = wholeEuros(exact);
  return { kz, exact, amount, tax: percentOf(amount, taxedAt) };
}

/** From the sums that count in one period. `specialPayment` is given for the year's last return alone. */
export function figuresFrom(sums: readonly LedgerSum[], specialPayment: Cents = 0): VatFigures {
  const all = kzOrder.filter(isLedgerKz).map((kz) => lineOf(kz, sums));
  const sent = new Set(
    all.filter(({ amount }) => amount !== 0).flatMap(({ kz }) => [kz, ledgerFields[kz].pairedWith]),
  );
  const deductions = all.filter(({ kz }) => ledgerFields[kz].group === "deductions");
  const inputTax = sum(deductions.map(({ amount }) => amount));
  const balance = sum(all.map(({ tax }) => tax));
  const payable = balance - specialPayment;
  return {
    kennzahlen: {
      ...Object.fromEntries(all.filter(({ kz }) => sent.has(kz)).map(({ kz, amount }) => [kz, amount])),
      ...(specialPayment !== 0 && { 39: specialPayment }),
      83: payable,
    },
    lines: all.filter(({ kz, exact }) => exact !== 0 || sent.has(kz)),
    outputTax: balance + inputTax,
    inputTax,
    payable,
    rounding: 0 - totalIn(sums, { part: "tax" }) - balance,
  };
}

export interface KzChange {
  kz: Kz;
  submitted: Cents;
  now: Cents;
  difference: Cents;
}

export function changesSince(
  submitted: Partial<Record<Kz, Cents>>,
  now: Partial<Record<Kz, Cents>>,
): KzChange[] {
  return kzOrder
    .map((kz) => ({ kz, submitted: submitted[kz] ?? 0, now: now[kz] ?? 0 }))
    .map((change) => ({ ...change, difference: change.now - change.submitted }))
    .filter(({ difference }) => difference !== 0);
}
