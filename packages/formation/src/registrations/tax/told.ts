import type { Known } from "../known";
import type { BankAccount } from "./bank";
import type { VatAnswers } from "./vat/sections";

/** What either questionnaire tells the invoice settings. */
export function toldForInvoices({ vat }: VatAnswers, { iban, bic, holder }: BankAccount): Known {
  return {
    smallBusiness: vat.scheme && vat.scheme === "kleinunternehmer",
    bankAccount: iban ? { iban, bic, accountHolder: holder } : undefined,
  };
}
