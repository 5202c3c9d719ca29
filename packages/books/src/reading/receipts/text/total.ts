import { type Cents, sum } from "@prokura/core/pure";
import { amountsOf, type Figure } from "./figures";
import { distinct, type Sheet } from "./sheet";
import { type Breakdown, breakdowns } from "./vat";

/** An amount that may be the total, and what speaks for that. */
interface Claim {
  cents: Cents;
  /** Where a label calls it so. */
  named: Figure[];
  vat?: Breakdown;
  /** It is what was paid, after any change. */
  isPaid: boolean;
  isSumOfItems: boolean;
}

export interface Total extends Pick<Claim, "cents" | "named" | "vat"> {
  isSure: boolean;
  tip?: Cents;
}

const mostClaims = 40;

/** The amount with the most witnesses. It is sure where they are independent and no other amount has a case. */
export function totalOf(sheet: Sheet, figures: Figure[]): Total | undefined {
  const tip = amountsOf(figures, "tip").findLast(Boolean) ?? 0;
  const claims = claimsIn(sheet, figures, tip).sort(
    (one, other) => weight(other) - weight(one) || other.cents - one.cents,
  );
  const [best, ...others] = claims;
  if (!best || weight(best) < 2) return undefined;
  const isSure = isBorneOut(best, sheet, figures) && !others.some((other) => isRival(other, best, figures));
  return { ...best, isSure, tip: tip || undefined };
}

function claimsIn(sheet: Sheet, figures: Figure[], tip: Cents): Claim[] {
  const vatOf = breakdowns(sheet, figures);
  const printed = distinct(figures.map(({ cents }) => cents));
  const lessTip = (cents: Cents): Cents =>
    tip > 0 && cents > tip && !vatOf(cents) && (printed.includes(cents - tip) || vatOf(cents - tip))
      ? cents - tip
      : cents;
  const change = amountsOf(figures, "change").find(Boolean);
  const tendered = change ? tenderedIn(figures).map((cents) => cents - change) : amountsOf(figures, "paid");
  const paid = tendered.slice(-mostClaims).map(lessTip);
  const named = figures
    .filter(
      (figure) =>
        figure.role === "grand" ||
        figure.role === "total" ||
        (figure.role === "due" && !isRemainder(figure, figures)),
    )
    .slice(-mostClaims)
    .map((figure) => ({ figure, cents: lessTip(figure.cents) }));
  const largest = printed.toSorted((one, other) => other - one).slice(0, mostClaims);
  const isAllFree = printed.every((cents) => cents === 0);
  return distinct([...named.map(({ cents }) => cents), ...paid, ...largest])
    .filter((cents) => cents > 0 || isAllFree)
    .map((cents) => ({
      cents,
      named: named.filter((one) => one.cents === cents).map(({ figure }) => figure),
      vat: vatOf(cents),
      isPaid: paid.includes(cents),
      isSumOfItems: isSumOfItems(cents, figures),
    }));
}

/** Whatever its label, the cash handed over stands just above the change. */
function tenderedIn(figures: Figure[]): Cents[] {
  const above = figures[figures.findIndex(({ role }) => role === "change") - 1];
  return [...amountsOf(figures, "paid"), ...(above && !above.role ? [above.cents] : [])];
}

/** What is left to pay after a payment is not the total. */
function isRemainder({ cents }: Figure, figures: Figure[]): boolean {
  const [totals, payments] = [amountsOf(figures, "grand", "total"), amountsOf(figures, "prepaid", "paid")];
  return [...payments, sum(payments)].some((paid) => paid > 0 && totals.includes(cents + paid));
}

function isSumOfItems(cents: Cents, figures: Figure[]): boolean {
  const first = figures.findIndex((figure) => figure.role && figure.cents === cents);
  const items = figures
    .slice(0, Math.max(0, first))
    .filter(({ row, role }, index) => !role && figures[index + 1]?.row !== row);
  let running = 0;
  return items.reverse().some((item) => {
    running += item.isNegative ? -item.cents : item.cents;
    return Math.abs(running) === cents;
  });
}

function weight({ named, vat, isPaid, isSumOfItems }: Claim): number {
  const byName = named.some(({ role }) => role !== "total") ? 3 : Math.min(2, named.length * 2);
  return byName + (vat ? 2 + vat.rates.length : 0) + (isPaid ? 2 : 0) + (isSumOfItems ? 1 : 0);
}

function isBorneOut(
  { cents, named, vat, isPaid, isSumOfItems }: Claim,
  sheet: Sheet,
  figures: Figure[],
): boolean {
  const isLegible = named.some(({ written }) => sheet.isLegible(written));
  const isTaxed = vat !== undefined && (!vat.isRough || isLegible);
  if (named.length === 0) return isTaxed && (isPaid || isSumOfItems);
  if (isTaxed || isPaid) return true;
  // Tax on top of it would make it the net amount.
  const taxes = amountsOf(figures, "tax").filter(Boolean);
  if (taxes.length > 0 && !amountsOf(figures, "net").includes(cents - sum(distinct(taxes)))) return false;
  const isLargest = figures.every((figure) => figure.cents <= cents || figure.role === "aside");
  if (!sheet.isRecognised) return isLargest || isSumOfItems || taxes.length > 0;
  return isLargest && isLegible && (isSumOfItems || named.length > 1 || taxes.length > 0);
}

function isRival(other: Claim, best: Claim, figures: Figure[]): boolean {
  if (other.cents < best.cents) {
    const rates = best.vat?.rates ?? [];
    const parts = [
      sum(rates.map(({ net }) => net)),
      ...rates.flatMap(({ net, tax }) => [net, tax, net + tax]),
    ];
    const isOwnDocument = other.named.length > 0 && other.vat !== undefined && other.isPaid;
    return !parts.includes(other.cents) && (isOwnDocument || weight(other) >= weight(best) - 1);
  }
  const difference = other.cents - best.cents;
  const isPrinted = figures.some(({ cents }) => cents === difference);
  // A sum before a discount, or a banknote whose change OCR lost.
  if (other.named.length > 0) return !(isPrinted && !other.vat && (best.vat || best.isPaid));
  if (other.isPaid) return !(best.vat && best.named.length > 0 && (isPrinted || other.cents % 500 === 0));
  const hasMoreRates =
    other.vat && !other.vat.isRough && best.vat && other.vat.rates.length > best.vat.rates.length;
  return Boolean(hasMoreRates) || (other.vat !== undefined && weight(other) >= weight(best) - 1);
}
