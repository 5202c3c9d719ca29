import { type Cents, type Context, refuse, sum, type Text } from "@prokura/core";
import { type AssetPurchase, bills, type Category, type Part } from "@prokura/db";
import { eq } from "drizzle-orm";
import { assign, setBy } from "../bank/transactions/assign";
import { rebalanceBill } from "../bills/payments/balance";
import { categories, divided, undivided } from "../categories";
import { includedTax } from "../ledger/part-shares";
import { formatMoney } from "../paper/money";
import { percentOf, scale } from "../paper/rounding";
import { netOf, type Purchase, partsIn, postedTo } from "./purchases";
import type { Holding } from "./valuation";

/** The piece of a purchase that is to be an asset, as it is booked so far. */
export interface Piece {
  purchase: Purchase;
  category: Category;
  businessShare: number;
  /** In the ledger, before the cash discount. */
  billed: Cents;
  /** It is all that the category has in no other asset. */
  isRest: boolean;
  /** Its parts, and the others, each with its whole amount. */
  taken: Part[];
  others: Part[];
}

/** What makes the piece an asset's. */
export interface Taking {
  purchase: Purchase;
  claim: Pick<AssetPurchase, "purchaseId" | "account" | "cost">;
  /** After the cash discount. */
  cost: Cents;
  /** Where the purchase has to be booked anew. */
  parts?: Part[];
}

function fault({ number, path }: Purchase, { url }: Context, code: string, message: Text): never {
  const page = { title: { de: `Zu ${number}`, en: `Go to ${number}` }, url: url(path) };
  refuse(code, message, { field: "purchase", page });
}

/** What these parts put on their account, in their own currency. */
function costOf(whole: readonly Part[]): Cents {
  const own = divided(whole).filter(({ restOf }) => !restOf);
  return sum(own.map((part) => part.amount - (part.smallBusiness ? 0 : includedTax(part))));
}

function leftOn(purchase: Purchase, category: Category, held: readonly Holding[]): Cents {
  const claimed = held.filter(({ claim }) => claim.purchaseId === purchase.id && claim.account === category);
  return postedTo(purchase, category).billed - sum(claimed.map(({ billed }) => billed));
}

/** Equipment comes first. Any other expense will do if it is the only one. */
function categoryToTake(context: Context, purchase: Purchase, held: readonly Holding[]): Category {
  const { number, parts, posted } = purchase;
  const open = [...new Set(parts.map(({ category }) => category))].filter(
    (one) => ["asset", "expense"].includes(categories[one].kind) && leftOn(purchase, one, held) !== 0,
  );
  const sized = (["equipment", "smallEquipment"] as const).find((one) => open.includes(one));
  const isTaken = held.some(({ claim }) => claim.purchaseId === purchase.id);
  const found = sized ?? (open.length === 1 && !isTaken ? open[0] : undefined);
  if (found) return found;
  if (isTaken) {
    fault(purchase, context, "purchaseTaken", {
      de: `${number} steht schon im Anlagenverzeichnis.`,
      en: `${number} is in the asset register already.`,
    });
  }
  if (posted.length === 0 && purchase.kind === "bill") {
    fault(purchase, context, "purchaseNotBooked", {
      de: `${number} ist noch nicht gebucht. Bestätigen Sie die Rechnung zuerst; in fremder Währung braucht sie einen Kurs.`,
      en: `${number} is not booked yet. Confirm the bill first; in another currency it needs a rate.`,
    });
  }
  const { de, en } = categories.equipment.title;
  fault(purchase, context, "purchaseUnclear", {
    de: `Geben Sie ${number}, oder dem Teil mit dem Anlagegut, zuerst die Kategorie „${de}“.`,
    en: `First give ${number}, or its part with the asset, the category “${en}”.`,
  });
}

function cut(part: Part, times: Cents, by: Cents): [taken: Part, rest: Part] {
  const [amount, tax] = [part.amount, part.tax ?? 0].map((whole) => scale(whole, [times], [by])) as [
    Cents,
    Cents,
  ];
  const withTax = (stated: Cents): Pick<Part, "tax"> => (part.tax === undefined ? {} : { tax: stated });
  return [
    { ...part, amount, ...withTax(tax) },
    { ...part, amount: part.amount - amount, ...withTax((part.tax ?? 0) - tax) },
  ];
}

/** `cost` is of the whole thing, where that is not all of the purchase. `held`: what other assets have. */
export function pieceOf(context: Context, purchase: Purchase, held: readonly Holding[], cost?: Cents): Piece {
  const category = categoryToTake(context, purchase, held);
  const whole = undivided(purchase.parts);
  const group = partsIn({ parts: whole }, category);
  // What an asset takes with a share of its own is put first, so what is left has the share of the last.
  const { businessShare = 100 } = group.at(-1) ?? {};
  const free = group.filter((part) => (part.businessShare ?? 100) === businessShare);
  const left = leftOn(purchase, category, held);
  const billed = cost === undefined ? left : percentOf(cost, businessShare);
  const { billed: all, cost: discounted } = postedTo(purchase, category);
  // The whole may be named with or without its cash discount, and a share's cents are rounded.
  const isRest = [left, scale(left, [discounted], [all])].some((one) => Math.abs(billed - one) <= 1);
  if (!isRest && billed > left) {
    const most = formatMoney(scale(left, [100], [businessShare]));
    const message = {
      de: `Von ${purchase.number} sind dafür nur ${most} gebucht. Lassen Sie die Anschaffungskosten leer, um alles zu nehmen.`,
      en: `Only ${most} of ${purchase.number} is booked for it. Leave the cost empty to take all of that.`,
    };
    refuse("costExceedsPurchase", message, { field: "cost" });
  }
  const [wanted, inFree] = [isRest ? left : billed, scale(all, [costOf(free)], [costOf(group)])];
  const cuts = free.map((part) => cut(part, Math.min(Math.abs(wanted), Math.abs(inFree)), Math.abs(inFree)));
  const taken = cuts.map(([one]) => one);
  const others = [...whole.filter((part) => !free.includes(part)), ...cuts.map(([, rest]) => rest)];
  return { purchase, category, businessShare, billed: wanted, isRest, taken, others };
}

function afterDiscount({ purchase, category }: Piece, billed: Cents): Cents {
  const posted = postedTo(purchase, category);
  return scale(billed, [posted.cost], [posted.billed]);
}

/** Without VAT, and with any private share. */
export function netPriceOf(piece: Piece): Cents {
  return afterDiscount(piece, netOf(piece.purchase, piece.taken));
}

export function takingOf(
  piece: Piece,
  held: readonly Holding[],
  { businessShare, isLowValue }: { businessShare: number; isLowValue: boolean },
): Taking {
  const { purchase, category, taken, others, isRest } = piece;
  const account = isLowValue && category === "smallEquipment" ? category : "equipment";
  const made = taken.map(
    ({ own, businessShare: _, ...part }): Part => ({
      ...part,
      category: account,
      ...(own && account === category && { own }),
      ...(businessShare < 100 && { businessShare }),
    }),
  );
  const billed = scale(piece.billed, [costOf(made)], [costOf(taken)]);
  const isRestClaimed = held.some(
    ({ claim }) => claim.purchaseId === purchase.id && claim.account === account && claim.cost === null,
  );
  const takesRest = !isRestClaimed && (isRest || account !== category);
  const isChanged = account !== category || businessShare !== piece.businessShare;
  return {
    purchase,
    claim: { purchaseId: purchase.id, account, cost: takesRest ? null : billed },
    cost: afterDiscount(piece, billed),
    parts: isChanged ? divided([...made, ...others].filter(({ amount }) => amount !== 0)) : undefined,
  };
}

export async function bookAnew(context: Context, { purchase: { id, kind }, parts }: Taking): Promise<void> {
  if (!parts) return;
  if (kind === "transaction") {
    await assign(context, [{ id, parts, keepsVat: true, ...setBy(context) }]);
    return;
  }
  await context.tx.update(bills).set({ parts }).where(eq(bills.id, id));
  await rebalanceBill(context, id);
}
