import type { Receipt, ViewedBill } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { sameWords, type Text } from "@prokura/core";

/** A vendor is also known by its VAT id, which may bring a bill to one of another name. */
function otherSeller({ status, vendor }: ViewedBill, { merchant }: Receipt): Text[] {
  if (status !== "draft" || !merchant || sameWords(merchant, vendor.name)) return [];
  return [
    {
      de: `Das Original nennt „${merchant}“, erfasst ist die Rechnung bei „${vendor.name}“. Prüfen Sie den Lieferanten.`,
      en: `The original names “${merchant}”, but the bill is recorded under “${vendor.name}”. Check the vendor.`,
    },
  ];
}

/** A prepayment in another currency cannot be booked without a rate, so the draft leaves it out. */
function prepaymentLeftOut({ currency, payments }: ViewedBill, { reading }: Receipt): Text[] {
  const { gross, due } = reading;
  if (currency === "EUR" || payments.length > 0 || !gross || !due || due < 0 || gross - due < 100) return [];
  const paid = formatMoney(gross - due, currency);
  return [
    {
      de: `Laut Original sind ${paid} schon bezahlt. Tragen Sie das als „Schon angezahlt“ ein, zusammen mit dem Wechselkurs.`,
      en: `The original says that ${paid} is paid already. Enter it as “Prepaid”, along with the exchange rate.`,
    },
  ];
}

/** Where a bill departs from its original. */
export function differences(bill: ViewedBill, receipt: Receipt): Text[] {
  return [...otherSeller(bill, receipt), ...prepaymentLeftOut(bill, receipt)];
}
