CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON assets
  FOR EACH ROW EXECUTE FUNCTION capture_changes('next_on');
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON asset_purchases
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- For the job, which names no company. It tells ids and nothing else, and nothing to a signed-in person.
CREATE FUNCTION companies_with_depreciation_due(today date)
RETURNS SETOF uuid LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
  SELECT DISTINCT company_id FROM assets
  WHERE concat(current_setting('prokura.company', true), current_setting('prokura.user', true)) = ''
    AND next_on <= today
$$;
--> statement-breakpoint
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
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON foundings
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON invoice_imports
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- While this revision stores or takes back an import, the trail names that and not each invoice and payment.
CREATE FUNCTION is_importing_invoices() RETURNS boolean LANGUAGE sql STABLE AS $$
  SELECT coalesce(nullif(current_setting('prokura.importing', true), '') = current_setting('prokura.revision', true), false)
$$;
--> statement-breakpoint
DROP TRIGGER capture ON invoices;
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON invoices
  FOR EACH ROW WHEN (NOT is_importing_invoices()) EXECUTE FUNCTION capture_changes('paper', 'gross', 'gross_euros');
--> statement-breakpoint
DROP TRIGGER capture ON payments;
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT ON payments
  FOR EACH ROW WHEN (NOT is_importing_invoices()) EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- An invoice that was issued elsewhere goes with its import. Its entries stay, with their reversals.
CREATE OR REPLACE FUNCTION keep_issued_invoice() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  moving text[] := '{status, open, open_euros}';
BEGIN
  IF TG_OP = 'UPDATE' AND NEW.status <> 'draft' AND to_jsonb(NEW) - moving = to_jsonb(OLD) - moving THEN
    RETURN NULL;
  END IF;
  IF TG_OP = 'DELETE' AND (
    (SELECT is_taken_back FROM invoice_imports WHERE id = OLD.import_id) OR is_erasable(OLD.company_id)
  ) THEN
    RETURN NULL;
  END IF;
  RAISE check_violation USING MESSAGE = 'an issued invoice is final';
END $$;
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON manual_entries
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON payrolls
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON openings
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- A provider's export is the record of its own sales, refunds and fees. Only input tax still needs a receipt.
CREATE OR REPLACE FUNCTION keep_missing_receipts() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET jit = off SET enable_seqscan = off AS $$
DECLARE
  ids uuid[];
BEGIN
  IF TG_TABLE_NAME = 'transactions' THEN
    ids := ARRAY(SELECT id FROM touched WHERE TG_OP <> 'INSERT' OR jsonb_array_length(parts) > 0);
  ELSIF TG_TABLE_NAME = 'bills' THEN
    ids := ARRAY(SELECT transaction_id FROM touched
      JOIN bill_payments ON bill_id = touched.id JOIN matches ON bill_payment_id = bill_payments.id);
  ELSE
    ids := ARRAY(SELECT transaction_id FROM touched);
  END IF;
  IF cardinality(ids) = 0 THEN RETURN NULL; END IF;
  DELETE FROM missing_receipts WHERE transaction_id = ANY (ids);
  INSERT INTO missing_receipts
  SELECT id, company_id, booked_on, number, round(amount * rate),
    greatest(0, round(coalesce(billed.tax, 0) - coalesce(own, 0) * rate))
  FROM transactions, tax_to_prove(parts) own,
    coalesce(CASE WHEN currency = 'EUR' THEN 1 ELSE euros::numeric / nullif(amount, 0) END, 0) rate,
    LATERAL (
      SELECT bool_or(receipt_id IS NOT NULL) AS has_document,
        sum(tax_to_prove(bills.parts) * paid.euros / nullif(gross, 0)) AS tax
      FROM matches JOIN bill_payments paid ON paid.id = bill_payment_id JOIN bills ON bills.id = bill_id
      WHERE transaction_id = transactions.id
    ) billed
  WHERE id = ANY (ids) AND without_receipt IS NULL AND coalesce(own, billed.tax) IS NOT NULL
    AND billed.has_document IS NOT TRUE AND (movement IS NULL OR own <> 0 OR billed.tax IS NOT NULL)
    AND NOT EXISTS (SELECT FROM receipt_links WHERE transaction_id = transactions.id)
    AND (SELECT deleted_at IS NULL FROM companies WHERE id = transactions.company_id);
  RETURN NULL;
END $$;
