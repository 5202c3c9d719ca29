import { type Cents, type Day, sum } from "@prokura/core/pure";
import type { Category, Part, ReadRate, Receipt, Transaction, Vat } from "@prokura/db";
import { categories, purposeKey, undivided, vats, vatsFor } from "../../categories";
import { taxDayOncePaid } from "../../ledger/tax-days";
import { isEuVatId, regionOf } from "../../paper/regions";

// What the sure values of its receipts say of a transaction's VAT. They never change a category.

export type Evidence = Pick<Receipt, "reading" | "issuedOn" | "currency" | "gross" | "rates" | "unsure">;

/** Taxed where the buyer is (§ 3a(2) UStG), unlike a hotel or a meal abroad. */
const servicesFromAfar: readonly Category[] = [
  "software",
  "internet",
  "advertising",
  "subcontractors",
  "legal",
  "foundingCosts",
  "bookkeeping",
];
const germanRates: Record<number, Vat> = { 19: "vat19", 7: "vat7" };
const reverseCharge = /reverse[- ]charge|steuerschuldnerschaft des leistungsempf|§ ?13b/i;

function regionOfSeller({ reading: { seller } }: Evidence): "germany" | "eu" | "world" | undefined {
  if (isEuVatId(seller.vatId)) return "eu";
  return seller.country ? regionOf({ country: seller.country }) : undefined;
}

function vatAt(receipt: Evidence, { rate, tax, code, exemptionReason }: ReadRate, own: Part): Vat {
  const region = regionOfSeller(receipt);
  const isAbroad = region === "eu" || region === "world";
  // Only tax under a German registration can be deducted here, whatever its rate.
  const isGerman = !isAbroad || receipt.reading.seller.vatId?.startsWith("DE");
  if (tax !== 0) return (isGerman && germanRates[rate]) || "none";
  if (region === "germany") return "none";
  if (vats[own.vat].owedAs) return own.vat;
  if (code === "K") return own.vat === "vat7" ? "euGoods7" : "euGoods19";
  const isOwed =
    code === "AE" ||
    reverseCharge.test([exemptionReason, ...receipt.reading.notes].join(" ")) ||
    servicesFromAfar.includes(own.category);
  if (!isOwed || !isAbroad) return "none";
  return region === "eu" ? "euService" : "foreignService";
}

function hasSureRates({ unsure, rates, gross }: Evidence): boolean {
  const isDoubted = unsure.includes("rates") || unsure.includes("gross");
  return !isDoubted && rates.length > 0 && sum(rates.map(({ net, tax }) => net + tax)) === gross;
}

interface Piece {
  vat: Vat;
  /** Both as on the receipt. */
  gross: Cents;
  tax: Cents;
}

function piecesOf(receipts: readonly Evidence[], own: Part): Piece[] {
  const byVat = new Map<Vat, Piece>();
  for (const receipt of receipts) {
    for (const rate of receipt.rates) {
      const stated = vatAt(receipt, rate, own);
      const vat = vatsFor(own.category).includes(stated) ? stated : "none";
      const { gross = 0, tax = 0 } = byVat.get(vat) ?? {};
      byVat.set(vat, { vat, gross: gross + rate.net + rate.tax, tax: tax + rate.tax });
    }
  }
  return [...byVat.values()].filter(({ gross }) => gross !== 0);
}

const isIncome = ({ category }: Part): boolean => categories[category].kind === "income";

function applied(own: Part, receipts: readonly Evidence[], currency: string, isWhole: boolean): Part[] {
  if (!categories[own.category].vat) return [own];
  const pieces = piecesOf(receipts, own);
  const total = sum(pieces.map(({ gross }) => gross));
  const sign = Math.sign(own.amount * total);
  const beyond = own.amount - sign * total;
  const isComparable =
    isWhole && total !== 0 && receipts.every((one) => (one.currency ?? "EUR") === currency);
  const { tax: _, ...unstated } = own;
  const marked = { ...unstated, vatBefore: own.vat };
  if (!isComparable || beyond * own.amount < 0) {
    const [only, another] = pieces;
    return [only && !another ? { ...marked, vat: only.vat } : own];
  }
  const stated = pieces.map(({ vat, gross, tax }): Part => {
    const includesTax = vat === "vat19" || vat === "vat7";
    return { ...marked, vat, amount: sign * gross, ...(includesTax && { tax: sign * tax }) };
  });
  // What was paid beyond the receipt, such as a tip, bears no tax that could be deducted (§ 15(1) UStG).
  // What was received beyond it is still taxed.
  const vat = isIncome(own) ? own.vat : "none";
  return beyond === 0 ? stated : [...stated, { ...marked, vat, amount: beyond }];
}

/** The parts as they were before any receipt, and undivided. */
export function withoutReceipts(parts: readonly Part[]): Part[] {
  const restored: (Part & { isRestored?: true })[] = [];
  for (const part of undivided(parts)) {
    const { vatBefore: vat, tax: _, ...rest } = part;
    const last = restored.at(-1);
    const isSame =
      last?.isRestored &&
      last.vat === vat &&
      purposeKey(last) === purposeKey(part) &&
      last.businessShare === part.businessShare &&
      last.note === part.note;
    if (isSame) last.amount += part.amount;
    else restored.push(vat ? { ...rest, vat, isRestored: true } : part);
  }
  return restored.map(({ isRestored: _, ...part }) => part);
}

export function withReceipts(
  parts: readonly Part[],
  receipts: readonly Evidence[],
  currency: string,
): Part[] {
  const own = withoutReceipts(parts);
  if (receipts.length === 0 || !receipts.every(hasSureRates)) return own;
  // The invoice for a fee that was kept from a payout says nothing of the sales in it.
  const hasCost = own.some((part) => part.amount < 0 && categories[part.category].kind === "expense");
  // Nor does a seller's say anything of the fee that the card charged for it.
  const isFee = ({ category }: Part): boolean => category === "bankFees";
  const hasPurchase = own.some((part) => !isFee(part) && !isIncome(part));
  const isProved = (part: Part): boolean => !(hasCost && isIncome(part)) && !(hasPurchase && isFee(part));
  const isWhole = own.length === 1 || (hasPurchase && own.filter((part) => !isFee(part)).length === 1);
  return own.flatMap((part) => (isProved(part) ? applied(part, receipts, currency, isWhole) : part));
}

/** By the receipts' dates, as for a bill that is paid. Income is taxed with its money. */
export function taxedOnOf(
  parts: Transaction["parts"],
  receipts: readonly Evidence[],
  paidOn: Day,
): Day | null {
  if (parts.some(isIncome)) return null;
  const days = receipts.flatMap(({ issuedOn, unsure, reading }) => {
    if (!issuedOn || unsure.includes("issuedOn")) return [];
    const suppliedOn = reading.suppliedUntil ?? reading.suppliedOn ?? null;
    return parts.map(({ amount, vat }) =>
      taxDayOncePaid({ issuedOn, suppliedOn, gross: 0 - amount }, vats[vat].owedAs ?? "purchase", paidOn),
    );
  });
  return days.sort().at(-1) ?? null;
}
