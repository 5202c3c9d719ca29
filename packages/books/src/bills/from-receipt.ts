import { addDays, type Cents, type Context, type Day, sameWords } from "@prokura/core";
import { type Bill, bills, type Part, type Receipt, type Vendor } from "@prokura/db";
import { and, desc, eq, ne } from "drizzle-orm";
import { isAroundDeed, isNotaryOrCourt, vatOfPayee } from "../bank/categorising/core/by-founding";
import { divided, type Purpose, purposeIn } from "../categories";
import { loadFounding, toldDeed } from "../founding/load";
import { rebookBills } from "../ledger/rebook";
import { isIncorporated } from "../paper/parties";
import { loadSeller } from "../settings/load";
import { ibanIn, oneLine, vendorOfDocument } from "../vendors/from-document";
import { duplicateOf } from "./duplicates";
import { addBill, type BillValues } from "./store";
import { partsOfRates } from "./vat";

export type UsualPurpose = Purpose & Pick<Part, "businessShare">;

async function billsFounding(context: Context, { name }: Vendor, issuedOn: Day): Promise<boolean> {
  if (!isIncorporated(context.company) || !isNotaryOrCourt(name)) return false;
  return isAroundDeed(issuedOn, ((await loadFounding(context)) ?? (await toldDeed(context))).notarisedOn);
}

/** What is set for the vendor, or else what their last confirmed bill was for. Its business share is repeated. */
export async function usualPurpose(context: Context, vendor: Vendor, issuedOn: Day): Promise<UsualPurpose> {
  if (!vendor.category && (await billsFounding(context, vendor, issuedOn)))
    return { category: "foundingCosts" };
  const [last] = await context.tx
    .select({ parts: bills.parts })
    .from(bills)
    .where(and(eq(bills.vendorId, vendor.id), ne(bills.status, "draft")))
    .orderBy(desc(bills.issuedOn))
    .limit(1);
  const [part] = last?.parts ?? [];
  const purpose = vendor.category
    ? { category: vendor.category }
    : purposeIn(part ?? { category: "otherExpenses" });
  // A company is founded once.
  if (purpose.category === "foundingCosts" && !vendor.category && isNotaryOrCourt(vendor.name))
    return { category: vatOfPayee(purpose.category, vendor.name) ? "dues" : "legal" };
  const businessShare = part?.category === purpose.category ? part.businessShare : undefined;
  return businessShare ? { ...purpose, businessShare } : purpose;
}

/** What the document says is left to pay, with the sign of `gross`. Void once a person has corrected the total. */
function dueOf({ reading: { gross: read, due } }: Receipt, gross: Cents): Cents {
  return read && due !== undefined && Math.abs(read) === Math.abs(gross)
    ? due * Math.sign(read * gross)
    : gross;
}

/** All that a receipt says of its bill. Without a total there are no parts. */
export function valuesOfReceipt(
  receipt: Receipt,
  vendor: Vendor,
  purpose: UsualPurpose,
): Partial<BillValues> {
  const { reading, issuedOn, gross: total } = receipt;
  const { means, memo, cashDiscounts = [] } = reading.payment;
  const [best] = cashDiscounts
    .filter(({ percent }) => percent > 0)
    .toSorted((one, other) => other.percent - one.percent);
  const [iban, currency] = [ibanIn(reading), receipt.currency ?? "EUR"];
  const stated = {
    receiptId: receipt.id,
    reference: oneLine(receipt.reference, 100),
    suppliedOn: reading.suppliedUntil ?? reading.suppliedOn ?? null,
    dueOn: reading.dueOn ?? null,
    currency,
    iban,
    ibanFrom: iban ? ("document" as const) : null,
    memo: oneLine(memo, 140),
    isCollected: means !== undefined && means !== "transfer",
    ...(issuedOn && { issuedOn }),
    ...(issuedOn &&
      best && { cashDiscountUntil: addDays(issuedOn, best.days), cashDiscountPercent: best.percent }),
  };
  if (!total) return stated;
  const due = dueOf(receipt, total);
  // A difference of less than a euro is the invoice's rounding (BT-114), and changes what is owed.
  const gross = due !== 0 && Math.abs(total - due) < 100 ? due : total;
  const isPaidAlready = due * gross <= 0;
  const isPartPaid = !isPaidAlready && Math.abs(due) < Math.abs(gross) && currency === "EUR";
  const seller = {
    country: vendor.country,
    vatId: oneLine(reading.seller.vatId)?.toUpperCase() ?? vendor.vatId,
  };
  return {
    ...stated,
    gross,
    parts: divided(
      partsOfRates(gross, receipt.rates, purpose.category, seller).map((part) => ({ ...part, ...purpose })),
    ),
    prepaid: isPartPaid ? gross - due : 0,
    isCollected: stated.isCollected || isPaidAlready,
  };
}

async function isOwnInvoice(context: Context, { reading, merchant }: Receipt): Promise<boolean> {
  const { name, vatId } = (await loadSeller(context)).company;
  return Boolean(
    (vatId && vatId === reading.seller.vatId) || (name && merchant && sameWords(name, merchant)),
  );
}

/**
 * The receipt's bill: a new draft, or the one of the same number and total that was entered without its document.
 * There is none where vendor, date or total is unread, where the company itself is the seller, or for a second copy.
 */
export async function draftBillFrom(context: Context, receipt: Receipt): Promise<Bill | undefined> {
  const { tx } = context;
  const [own] = await tx.select().from(bills).where(eq(bills.receiptId, receipt.id));
  const [name, { issuedOn, gross }] = [oneLine(receipt.merchant), receipt];
  if (own || !name || !issuedOn || !gross || (await isOwnInvoice(context, receipt))) return own;
  const vendor = await vendorOfDocument(context, name, receipt.reading);
  const stated = valuesOfReceipt(receipt, vendor, await usualPurpose(context, vendor, issuedOn));
  const values = { issuedOn, gross, parts: [], reference: null, ...stated };
  const twin = await duplicateOf(context, { ...values, id: receipt.id, vendorId: vendor.id });
  if (!twin) return addBill(context, vendor, values, "draft");
  if (twin.receiptId || twin.gross !== values.gross) return undefined;
  await tx.update(bills).set({ receiptId: receipt.id }).where(eq(bills.id, twin.id));
  await rebookBills(context, [twin.id]);
  return { ...twin, receiptId: receipt.id };
}
