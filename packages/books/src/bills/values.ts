import { isDeepStrictEqual } from "node:util";
import { addDays, type Context, type Day, dayOf, refuse, type Text } from "@prokura/core";
import type { Part, Vendor } from "@prokura/db";
import { guessedPart, loadTaxStatus } from "../bank/transactions/parts";
import { divided, takesBusinessShare, vatsFor } from "../categories";
import { ownPurposesOf } from "../chart/own";
import { ibanSource } from "../vendors/store";
import { billForm, type Entered, type Given, termsForm } from "./form";
import type { UsualPurpose } from "./from-receipt";
import { partsOfShares, recategorised, sharesOf } from "./parts";
import type { BillValues } from "./store";
import { usualVat } from "./vat";

/** As the form holds them. Whatever is not given stays empty, so that single columns can be compared too. */
export function enteredOf(bill: Partial<BillValues>): Given {
  const { gross, parts = [], prepaid, isCollected } = bill;
  return {
    ...bill,
    ...sharesOf(parts),
    amount: gross && Math.abs(gross),
    creditNote: gross !== undefined && gross < 0,
    prepaid: prepaid ? Math.abs(prepaid) : undefined,
    collected: isCollected ?? false,
  };
}

/** What applies where neither the input nor the bill says. */
export interface Usual {
  seller: Pick<Vendor, "country" | "vatId" | "name">;
  purpose: UsualPurpose;
}

/** What is given, laid over what there is. */
export async function readValues(
  context: Context,
  given: Given,
  current: Partial<BillValues>,
  usual: Usual,
): Promise<BillValues> {
  const terms = termsForm.read(given, { currency: current.currency });
  const { paymentDays, cashDiscountDays, currency = "EUR" } = terms;
  const entered: Entered = billForm(currency, await ownPurposesOf(context)).read(given, enteredOf(current));
  const { amount, issuedOn = dayOf(new Date()), iban = null, prepaid = 0 } = entered;
  if (!amount) fault("amount", { de: "Geben Sie den Gesamtbetrag an.", en: "Enter the total." });
  const sign = entered.creditNote ? -1 : 1;
  const after = (days: number | undefined): Day | undefined =>
    days === undefined ? undefined : addDays(issuedOn, days);
  const cashDiscountPercent = entered.cashDiscountPercent || null;
  const values: BillValues = {
    receiptId: current.receiptId ?? null,
    reference: entered.reference ?? null,
    issuedOn,
    suppliedOn: entered.suppliedOn ?? null,
    dueOn: after(paymentDays) ?? entered.dueOn ?? null,
    currency,
    exchangeRate: currency === "EUR" ? null : (entered.exchangeRate ?? null),
    gross: sign * amount,
    parts: await partsFor(context, sign * amount, entered, current, usual),
    cashDiscountPercent,
    cashDiscountUntil: cashDiscountPercent
      ? (after(cashDiscountDays) ?? entered.cashDiscountUntil ?? null)
      : null,
    iban,
    ibanFrom: ibanSource(context, iban, { iban: current.iban ?? null, ibanFrom: current.ibanFrom ?? null }),
    memo: entered.memo ?? null,
    isCollected: entered.collected ?? false,
    prepaid: prepaid && sign * prepaid,
    note: entered.note ?? null,
  };
  requireSense(values, given);
  return values;
}

async function partsFor(
  context: Context,
  gross: number,
  entered: Entered,
  { parts = [], gross: grossBefore }: Partial<BillValues>,
  usual: Usual,
): Promise<Part[]> {
  const before = sharesOf(parts);
  const { category: purpose = usual.purpose, at7, untaxed } = entered;
  const { category } = purpose;
  const keepsShares =
    gross === grossBefore && entered.vat === before.vat && at7 === before.at7 && untaxed === before.untaxed;
  const keepsUse = entered.businessShare === before.businessShare;
  if (keepsShares && keepsUse && isDeepStrictEqual(purpose, before.category)) return parts;
  const repeated =
    parts.length === 0 && category === usual.purpose.category ? usual.purpose.businessShare : undefined;
  const businessShare =
    keepsUse && !takesBusinessShare(category) ? undefined : (entered.businessShare ?? repeated);
  const isLeftOver = entered.vat && entered.vat === before.vat && !vatsFor(category).includes(entered.vat);
  const vat = (!isLeftOver && entered.vat) || usualVat(category, usual.seller);
  const status = await loadTaxStatus(context);
  const wanted = keepsShares
    ? recategorised(parts, purpose)
    : partsOfShares(gross, { category: purpose, vat, at7, untaxed });
  return divided(wanted.map((part) => guessedPart(status, { ...part, businessShare })));
}

function fault(field: string, message: Text): never {
  refuse("implausibleBill", message, { field });
}

/** A document's own odd dates do not stand in the way of changing something else. */
function requireSense(values: BillValues, given: Given): void {
  const { issuedOn, gross, prepaid, currency, exchangeRate, cashDiscountPercent, cashDiscountUntil } = values;
  for (const key of ["dueOn", "cashDiscountUntil"] as const) {
    if ((given[key] || given.issuedOn) && (values[key] ?? issuedOn) < issuedOn)
      fault(key, {
        de: "Dieser Tag liegt vor dem Rechnungsdatum.",
        en: "This day is before the date of the bill.",
      });
  }
  if (cashDiscountPercent && !cashDiscountUntil) {
    fault("cashDiscountUntil", {
      de: "Geben Sie an, bis wann das Skonto gilt.",
      en: "Say until when the cash discount applies.",
    });
  }
  if (!cashDiscountPercent && (given.cashDiscountUntil || given.cashDiscountDays)) {
    fault("cashDiscountPercent", {
      de: "Geben Sie an, wie viel Prozent Skonto es gibt.",
      en: "Say what percentage the cash discount is.",
    });
  }
  if (Math.abs(prepaid) > Math.abs(gross)) {
    fault("prepaid", {
      de: "Die Anzahlung ist größer als der Gesamtbetrag.",
      en: "More is prepaid than the total.",
    });
  }
  if (prepaid && currency !== "EUR" && !exchangeRate) {
    fault("exchangeRate", {
      de: "Eine Anzahlung in fremder Währung braucht einen Wechselkurs.",
      en: "A prepayment in another currency needs an exchange rate.",
    });
  }
}
