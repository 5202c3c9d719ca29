-- Like keep_invoice_sums. Rows are first added up by day, so that an import pays for one pass over them.
CREATE FUNCTION keep_transaction_sums() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET jit = off AS $$
DECLARE
  sign integer := TG_ARGV[0];
  emptied tid[];
BEGIN
  WITH shares AS (
    SELECT company_id, '' AS category, booked_on, account_id, status, amount < 0 AS is_out, amount,
      CASE WHEN currency = 'EUR' THEN amount ELSE euros END AS euros
    FROM touched
    UNION ALL
    SELECT company_id, category, booked_on, account_id, status, amount < 0, share,
      CASE WHEN currency = 'EUR' THEN share ELSE round(share::numeric * euros / nullif(amount, 0))::bigint END
    FROM touched, LATERAL (
      SELECT part ->> 'category' AS category, sum((part ->> 'amount')::bigint)::bigint AS share
      FROM jsonb_array_elements(parts) part GROUP BY 1
    ) by_category
    WHERE jsonb_array_length(parts) > 0
  ), days AS (
    SELECT company_id, category, booked_on, account_id, status, is_out,
      count(*) AS count, sum(amount) AS amount, coalesce(sum(euros), 0) AS euros, count(*) - count(euros) AS unvalued
    FROM shares GROUP BY 1, 2, 3, 4, 5, 6
  ), written AS (
    INSERT INTO transaction_sums AS kept
    SELECT company_id, span, category, date_trunc(span, booked_on::timestamp)::date, account_id, status, is_out,
      sign * sum(count), sign * sum(amount), sign * sum(euros), sign * sum(unvalued)
    FROM days, unnest('{day, month, year}'::text[]) span
    WHERE (SELECT deleted_at IS NULL FROM companies WHERE id = days.company_id)
    GROUP BY 1, 2, 3, 4, 5, 6, 7
    ON CONFLICT ON CONSTRAINT transaction_sums_pk DO UPDATE
    SET count = kept.count + excluded.count, amount = kept.amount + excluded.amount,
      euros = kept.euros + excluded.euros, unvalued = kept.unvalued + excluded.unvalued
    RETURNING ctid AS place, count
  )
  SELECT array_agg(place) INTO emptied FROM written WHERE count = 0;
  DELETE FROM transaction_sums WHERE ctid = ANY (emptied);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER sum_inserted AFTER INSERT ON transactions REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_transaction_sums('1');
--> statement-breakpoint
CREATE TRIGGER sum_updated AFTER UPDATE ON transactions REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_transaction_sums('1');
--> statement-breakpoint
CREATE TRIGGER unsum_updated AFTER UPDATE ON transactions REFERENCING OLD TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_transaction_sums('-1');
--> statement-breakpoint
CREATE TRIGGER unsum_deleted AFTER DELETE ON transactions REFERENCING OLD TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_transaction_sums('-1');
--> statement-breakpoint
-- The input tax of the parts that need a receipt, with their sign. Null where none needs one.
-- A test holds the two lists and the tax to `categories` and the ledger's rules.
CREATE FUNCTION tax_to_prove(parts jsonb) RETURNS numeric LANGUAGE sql IMMUTABLE AS $$
  SELECT sum(CASE
    WHEN NOT deducts THEN 0
    WHEN category = 'importVat' THEN amount
    WHEN vat = 'vat19' THEN coalesce(tax, round(amount * 19 / 119))
    WHEN vat = 'vat7' THEN coalesce(tax, round(amount * 7 / 107))
    ELSE 0 END)
  FROM jsonb_to_recordset(parts) part (amount numeric, category text, vat text, tax numeric, "smallBusiness" boolean),
    CAST("smallBusiness" IS NOT TRUE AND category <> ALL ('{sales, interestReceived, otherIncome}') AS boolean) deducts
  WHERE (deducts AND vat <> 'none') OR category <> ALL ('{interestReceived, salaries, socialSecurity, directorsPay, rent,
    insurance, bankFees, interestPaid, vatPayments, wageTax, tradeTax, corporateTax, incomeTax, shareCapital,
    shareholderLoan, distribution, loan, securityDeposit, private, transfer}')
$$;
--> statement-breakpoint
-- A bill's document covers the whole transaction. A bill without one needs it for the share that was paid.
CREATE FUNCTION keep_missing_receipts() RETURNS trigger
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
    AND billed.has_document IS NOT TRUE
    AND NOT EXISTS (SELECT FROM receipt_links WHERE transaction_id = transactions.id)
    AND (SELECT deleted_at IS NULL FROM companies WHERE id = transactions.company_id);
  RETURN NULL;
END $$;
--> statement-breakpoint
DO $$
DECLARE
  watched text;
  event text;
  side text;
BEGIN
  FOR watched, event, side IN VALUES
    ('transactions', 'insert', 'new'), ('transactions', 'update', 'new'), ('transactions', 'delete', 'old'),
    ('receipt_links', 'insert', 'new'), ('receipt_links', 'delete', 'old'),
    ('matches', 'insert', 'new'), ('matches', 'delete', 'old'), ('bills', 'update', 'new')
  LOOP
    EXECUTE format('CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s TABLE AS touched
      FOR EACH STATEMENT EXECUTE FUNCTION keep_missing_receipts()', 'missing_after_' || event, event, watched, side);
  END LOOP;
END $$;
