import { sum } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { isSEPACountry } from "ibantools";
import { treatments, vatNoteOf } from "../../paper";
import { cashDiscountOf, isPayable, paymentTermsOf } from "../../paper/layout/payment";
import { taxInEuros } from "../../paper/layout/sums";
import { allowance, amounts, type Elements, taxCategory } from "./values";

/** UNTDID 4461. */
const means = { notDefined: "1", transfer: "30", sepaTransfer: "58" };

function paymentMeans(paper: Paper): Elements {
  const { iban, bic, accountHolder, name } = paper.seller;
  if (!iban || !isPayable(paper)) return { "cbc:PaymentMeansCode": means.notDefined };
  const isSepa = paper.currency === "EUR" && isSEPACountry(iban.slice(0, 2));
  return {
    "cbc:PaymentMeansCode": isSepa ? means.sepaTransfer : means.transfer,
    "cbc:PaymentID": paper.number,
    "cac:PayeeFinancialAccount": {
      "cbc:ID": iban,
      "cbc:Name": accountHolder ?? name,
      "cac:FinancialInstitutionBranch": bic && { "cbc:ID": bic },
    },
  };
}

export function paymentOf(paper: Paper): Elements {
  const early = isPayable(paper) && cashDiscountOf(paper);
  // The form that XRechnung prescribes, with its line break (BR-DE-18).
  const coded = early ? [`#SKONTO#TAGE=${early.days}#PROZENT=${early.percent.toFixed(2)}#\n`] : [];
  return {
    "cbc:DueDate": isPayable(paper) ? paper.dueOn : undefined,
    "cac:PaymentMeans": [paymentMeans(paper)],
    "cac:PaymentTerms": { "cbc:Note": [...paymentTermsOf(paper), ...coded].join("\n") },
  };
}

export function taxOf(paper: Paper): Elements {
  const { currency, totals, treatment } = paper;
  const subtotals = totals.rates.map(({ rate, net, tax }) => ({
    ...amounts(currency, { TaxableAmount: net, TaxAmount: tax }),
    "cac:TaxCategory": {
      ...taxCategory(paper, rate),
      // Here XRechnung wants a rate even outside the scope of VAT (BR-DE-14).
      "cbc:Percent": `${rate}`,
      "cbc:TaxExemptionReasonCode": treatments[treatment].vatex,
      "cbc:TaxExemptionReason": vatNoteOf(paper),
    },
  }));
  const total = { ...amounts(currency, { TaxAmount: totals.tax }), "cac:TaxSubtotal": subtotals };
  const euros = taxInEuros(paper);
  if (euros === undefined) return { "cac:TaxTotal": [total] };
  return { "cbc:TaxCurrencyCode": "EUR", "cac:TaxTotal": [total, amounts("EUR", { TaxAmount: euros })] };
}

export function totalsIn(paper: Paper): Elements {
  const { currency, discount = 0, totals } = paper;
  const discounted = totals.rates.filter((one) => one.discount !== 0);
  const off = sum(discounted.map((one) => one.discount));
  return {
    "cac:AllowanceCharge": discounted.map((one) => ({
      ...allowance(paper, discount, one.lines, one.discount),
      "cac:TaxCategory": taxCategory(paper, one.rate),
    })),
    "cac:LegalMonetaryTotal": amounts(currency, {
      LineExtensionAmount: totals.net + off,
      TaxExclusiveAmount: totals.net,
      TaxInclusiveAmount: totals.gross,
      ...(discounted.length > 0 && { AllowanceTotalAmount: off }),
      PayableAmount: totals.gross,
    }),
  };
}
