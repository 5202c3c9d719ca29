import { dayOf } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import { dateGaps, lineGaps, paymentGaps, totalGaps } from "./content";
import type { Gap, Occasion, Rule } from "./gap";
import { buyerGaps, letterheadGaps, sellerGaps } from "./parties";
import { vatGaps } from "./vat";
import { borderWarnings, dateWarnings, rateWarnings, sellerWarnings } from "./warnings";
import { xrechnungGaps } from "./xrechnung";

export { type Gap, gap } from "./gap";

export interface Gaps {
  /** While there is one, the document may not be issued. */
  missing: Gap[];
  /** These never block, but whoever issues must be shown them: one says that the time of supply was assumed. */
  warnings: Gap[];
}

const demands = [
  sellerGaps,
  letterheadGaps,
  buyerGaps,
  lineGaps,
  totalGaps,
  dateGaps,
  vatGaps,
  paymentGaps,
  xrechnungGaps,
];

function cautionsFor({ kind }: Paper): Rule[] {
  if (kind === "cancellation" || kind === "credit") return [];
  return kind === "offer"
    ? [rateWarnings, borderWarnings]
    : [dateWarnings, rateWarnings, borderWarnings, sellerWarnings];
}

/** What the law, EN 16931 and the format still ask of a document. An offer is only asked what a business letter is. */
export function gapsIn(
  paper: Paper,
  { format = "zugferd", today = dayOf(new Date()) }: Partial<Occasion> = {},
): Gaps {
  const found = (rules: Rule[]): Gap[] => rules.flatMap((rule) => [...rule(paper, { format, today })]);
  return { missing: found(demands), warnings: found(cautionsFor(paper)) };
}
