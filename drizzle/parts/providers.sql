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
