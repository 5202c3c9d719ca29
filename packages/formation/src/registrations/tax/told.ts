import type { Day } from "@prokura/core";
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

/** What either questionnaire tells the tax settings. */
export function toldForTaxes({ vat }: VatAnswers, fiscalYearFrom?: Day): Known {
  return {
    taxTerms: {
      method: vat.accounting && (vat.accounting === "cash" ? "ist" : "soll"),
      frequency: vat.monthlyReturns ? "monthly" : undefined,
      vatId: vat.vatIdNumber,
      fiscalYearStart: fiscalYearFrom ? Number(fiscalYearFrom.slice(5, 7)) : undefined,
    },
  };
}
