import { type Cents, type Day, refuse, sum, type Text } from "@prokura/core";
import type { Line, Paper, RateTotal, VatRate } from "@prokura/db";
import { portionOf, type Share, shareAt, totalOf } from "../../ledger/shares";
import { formatMoney, percentOf, scale, totalsOf } from "../../paper";
import { negatedAmounts } from "../../paper/negated";
import { correctionOf } from "./correction-paper";

/** One of `lines`, `amount` and `percent`. */
export interface Wish {
  /** By position, from 1. Without a quantity, all that is left of the line. */
  lines?: { line: number; quantity?: number }[];
  amount?: Cents;
  includesVat?: boolean;
  percent?: number;
  /** Without one, an amount or a percentage is spread over the rates. */
  rate?: VatRate;
  reason?: string;
}

export interface Creditable {
  original: Paper;
  /** The credits that stand. */
  earlier: Paper[];
  left: Share[];
}

const isSameLine = (one: Line, other: Line): boolean =>
  (["description", "unit", "price", "discount", "rate"] as const).every((key) => one[key] === other[key]);

function byLines({ original, earlier }: Creditable, wished: NonNullable<Wish["lines"]>): Line[] {
  const chosen: Line[] = [];
  for (const { line: position, quantity: given } of wished) {
    const line = original.lines[position - 1];
    if (!line) {
      const count = original.lines.length;
      refuseLines("noSuchLine", {
        de: `Eine Position ${position} gibt es nicht; die Rechnung hat ${count}.`,
        en: `There is no line ${position}; the invoice has ${count}.`,
      });
    }
    const thousandthsIn = (lines: Line[]): number =>
      sum(lines.filter((one) => isSameLine(one, line)).map(({ quantity }) => Math.round(quantity * 1000)));
    const charged = [original, ...earlier].flatMap(({ lines }) => lines);
    const left = Math.max(0, thousandthsIn(charged) - thousandthsIn(chosen)) / 1000;
    const quantity = given ?? Math.min(left, line.quantity);
    if (quantity <= 0 || quantity > left) {
      const most = left.toLocaleString("de-DE");
      refuseLines("moreThanLeft", {
        de: `Von Position ${position} lässt sich höchstens die Menge ${most} gutschreiben.`,
        en: `Of line ${position}, a quantity of at most ${most} is left to credit.`,
      });
    }
    chosen.push({ ...line, quantity });
  }
  return chosen;
}

function refuseLines(code: string, message: Text): never {
  refuse(code, message, { field: "lines" });
}

function byAmount({ original, left }: Creditable, { amount, includesVat, percent = 0, rate }: Wish): Line[] {
  const shares = left.filter((share) => rate === undefined || share.rate === rate);
  const base = includesVat && amount ? shares : shares.filter(({ part }) => part === "net");
  const most = totalOf(base).original;
  const wanted = amount ?? percentOf(most, percent);
  if (most <= 0 || wanted > most) refuseAsMoreThanLeft({ original, left });
  const spread = portionOf(base, wanted);
  const description = { de: "Minderung zu Rechnung", en: "Reduction of invoice" }[original.language];
  return spread
    .filter(({ part }) => part === "net")
    .map(({ rate, original: net }): Line => {
      const gross = net + shareAt(spread, rate, "tax").original;
      return {
        description: `${description} ${original.number}`,
        quantity: 1,
        unit: "flat",
        price: gross === net || wanted === most ? net : scale(gross, [100], [100 + rate]),
        rate: rate || 19,
      };
    })
    .filter(({ price }) => price > 0);
}

function refuseAsMoreThanLeft({ original, left }: Omit<Creditable, "earlier">): never {
  const nets = left.filter((share) => share.part === "net" && share.original > 0);
  const told = (net: string, at: string): string =>
    nets
      .map(
        (share) =>
          `${formatMoney(share.original, original.currency)} ${net}${share.rate ? ` ${at} ${share.rate} %` : ""}`,
      )
      .join(", ");
  const nothing = {
    de: "Von dieser Rechnung ist nichts mehr gutzuschreiben.",
    en: "Nothing is left to credit on this invoice.",
  };
  const some = {
    de: `Das ist mehr, als von der Rechnung übrig ist: ${told("netto", "zu")}.`,
    en: `That is more than is left of the invoice: ${told("net", "at")}.`,
  };
  refuse("moreThanLeft", nets.length > 0 ? some : nothing, { field: "amount" });
}

/** Each credit rounds its own tax, so the one that empties a rate takes just the tax that is left of it. */
function withinLeft(creditable: Creditable, total: RateTotal): RateTotal {
  const [net, tax] = [
    shareAt(creditable.left, total.rate, "net"),
    shareAt(creditable.left, total.rate, "tax"),
  ];
  if (total.net > net.original) refuseAsMoreThanLeft(creditable);
  return { ...total, tax: total.net === net.original ? tax.original : Math.min(total.tax, tax.original) };
}

export function creditOf(creditable: Creditable, wish: Wish, today: Day): Paper {
  const lines = wish.lines ? byLines(creditable, wish.lines) : byAmount(creditable, wish);
  const discount = wish.lines && creditable.original.discount;
  return creditFor(creditable, { lines, discount, intro: wish.reason }, today);
}

/** `lines` have the quantities that are credited, without a minus. */
export function creditFor(
  creditable: Creditable,
  { lines, discount, intro }: Pick<Paper, "lines" | "discount" | "intro">,
  today: Day,
): Paper {
  const { original, left } = creditable;
  const worked = totalsOf({ lines, discount, treatment: original.treatment, deposits: [] });
  const rates = worked.rates.map((total) => withinLeft(creditable, total));
  const tax = sum(rates.map((total) => total.tax));
  const totals = { ...worked, rates, tax, gross: worked.net + tax };
  if (totals.gross > totalOf(left).original) refuseAsMoreThanLeft(creditable);
  if (totals.gross <= 0) {
    refuse("nothingCredited", {
      de: "Das ergibt keinen Betrag. Schreiben Sie mindestens einen Cent gut.",
      en: "That comes to nothing. Credit at least one cent.",
    });
  }
  const amounts = negatedAmounts({ lines, deposits: [], totals });
  return correctionOf(original, today, { kind: "credit", ...amounts, discount, intro });
}
