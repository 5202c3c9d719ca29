import { refuse } from "@prokura/core";
import type { ReadField, Receipt } from "@prokura/db";
import { formValuesOf, type Given, pathsOf, receiptForm } from "./form";
import { grossOf, ratesFrom } from "./rates";
import type { ReceiptValues } from "./values";

export type Correction = ReceiptValues & Pick<Receipt, "occasion" | "guests" | "note">;

/**
 * A value that is changed is no longer unsure. One that is given unchanged is confirmed by that only if `isPerson`,
 * since nobody else has seen the original.
 */
export function corrected(receipt: Correction, given: Given, isPerson: boolean): Correction {
  const before = formValuesOf(receipt);
  const after = receiptForm.read(given, before);
  const isChanged = (path: string): boolean => ((after as Given)[path] ?? null) !== (before[path] ?? null);
  const isSettled = (name: ReadField): boolean =>
    (pathsOf[name] ?? []).some((path) => isChanged(path) || (isPerson && given[path] !== undefined));

  const gross = after.total ?? null;
  const unsure = receipt.unsure.filter((name) => !isSettled(name));
  const addsUp = grossOf(receipt.rates) === gross;
  let { rates } = receipt;
  if (isChanged("vat19") || isChanged("vat7") || (isSettled("rates") && !addsUp && gross !== null)) {
    rates = ratesFrom(gross ?? refuseWithoutTotal(), after);
  } else if (isChanged("total") && rates.length > 0 && !addsUp && !unsure.includes("rates")) {
    unsure.push("rates");
  }
  const { merchant = null, reference = null, date = null, currency = null } = after;
  const { occasion = null, guests = null, note = null } = after;
  return { merchant, reference, issuedOn: date, currency, gross, rates, unsure, occasion, guests, note };
}

function refuseWithoutTotal(): never {
  const message = {
    de: "Geben Sie zur Umsatzsteuer auch den Gesamtbetrag an.",
    en: "Enter the total as well as the VAT.",
  };
  refuse("totalMissing", message, { field: "total" });
}
