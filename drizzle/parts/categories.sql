-- The sale of an asset and a gift above the limit bear no input tax.
CREATE OR REPLACE FUNCTION tax_to_prove(parts jsonb) RETURNS numeric LANGUAGE sql IMMUTABLE AS $$
  SELECT sum(CASE
    WHEN NOT deducts THEN 0
    WHEN category = 'importVat' THEN amount
    WHEN vat = 'vat19' THEN coalesce(tax, round(amount * 19 / 119))
    WHEN vat = 'vat7' THEN coalesce(tax, round(amount * 7 / 107))
    ELSE 0 END)
  FROM jsonb_to_recordset(parts) part (amount numeric, category text, vat text, tax numeric, "smallBusiness" boolean),
    CAST("smallBusiness" IS NOT TRUE
      AND category <> ALL ('{sales, interestReceived, otherIncome, assetSales, undeductedGifts}') AS boolean) deducts
  WHERE (deducts AND vat <> 'none') OR category <> ALL ('{interestReceived, salaries, socialSecurity, directorsPay, rent,
    insurance, bankFees, interestPaid, vatPayments, wageTax, tradeTax, corporateTax, incomeTax, shareCapital,
    shareholderLoan, distribution, loan, securityDeposit, private, transfer}')
$$;
