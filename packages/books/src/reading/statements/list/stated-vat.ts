import type { Cents } from "@prokura/core/pure";
import type { ListedExpense } from "@prokura/db";
import { percentOf, scale } from "../../../paper/rounding";

/** What a row gives, without signs. */
export interface Stated {
  gross?: Cents;
  net?: Cents;
  tax?: Cents;
  rate?: number;
  businessShare?: number;
}

type Pieces = NonNullable<ListedExpense["pieces"]>;

export interface Taxed {
  gross: Cents;
  /** They come to `gross`. Absent where the row says nothing of VAT. */
  pieces?: Pieces;
  /** Its rate is not one of Germany's, or its tax fits no single rate. */
  oddity?: "foreignRate" | "mixedRates";
}

/** Receipts round line by line. */
const leeway = 2;

const taxIn = (gross: Cents, rate: number): Cents => scale(gross, [rate], [100 + rate]);

/** Between the rates it is a mixture of both. Below, or where one rate is named, part of it bears none. */
function mixture(gross: Cents, tax: Cents, rate?: number): Pieces {
  if (!rate && tax > taxIn(gross, 7)) {
    const net19 = scale(100 * tax - 7 * (gross - tax), [], [12]);
    const at19 = { amount: net19 + percentOf(net19, 19), vat: "vat19" as const, tax: percentOf(net19, 19) };
    return [at19, { amount: gross - at19.amount, vat: "vat7", tax: tax - at19.tax }];
  }
  const known = rate ?? 19;
  const amount = scale(tax, [100 + known], [known]);
  return [
    { amount, vat: known === 7 ? "vat7" : "vat19", tax },
    { amount: gross - amount, vat: "none" },
  ];
}

/** Beside a business share, a list may state only the tax that can be deducted. The whole is then one that gives it back. */
function ofWhole(gross: Cents, tax?: Cents, share = 100): Cents | undefined {
  if (!tax || share === 100 || share === 0) return tax;
  const fits = (percent: number): boolean =>
    [19, 7].some((rate) => Math.abs(percentOf(taxIn(gross, rate), percent) - tax) <= 1);
  return fits(share) && !fits(100) ? scale(tax, [100], [share]) : tax;
}

/** The stated tax is kept to the cent. Undefined where the figures contradict each other. */
export function taxedAs({ net, rate, businessShare, ...stated }: Stated): Taxed | undefined {
  const gross = stated.gross ?? (net ?? 0) + (stated.tax ?? percentOf(net ?? 0, rate ?? 0));
  const tax =
    ofWhole(gross, stated.tax, businessShare) ??
    (net === undefined ? rate && taxIn(gross, rate) : gross - net);
  if (tax === undefined) return { gross };
  if (tax < 0 || tax >= gross || (net !== undefined && Math.abs(gross - net - tax) > leeway))
    return undefined;
  const untaxed: Pieces = [{ amount: gross, vat: "none" }];
  if (tax === 0) return { gross, pieces: untaxed };
  if (rate && rate !== 19 && rate !== 7) return { gross, pieces: untaxed, oddity: "foreignRate" };
  const possible = rate ? [rate] : [19, 7];
  const [nearest = 19] = possible.toSorted(
    (one, other) => Math.abs(tax - taxIn(gross, one)) - Math.abs(tax - taxIn(gross, other)),
  );
  if (Math.abs(tax - taxIn(gross, nearest)) <= leeway)
    return { gross, pieces: [{ amount: gross, vat: nearest === 7 ? "vat7" : "vat19", tax }] };
  if (rate === 0 || (rate && tax > taxIn(gross, rate))) return undefined;
  if (tax > taxIn(gross, 19)) return { gross, pieces: untaxed, oddity: "foreignRate" };
  return { gross, pieces: mixture(gross, tax, rate), oddity: "mixedRates" };
}
