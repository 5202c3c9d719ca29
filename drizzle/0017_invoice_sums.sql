-- With its owner's rights, because the application's role may not write the sums. The argument is the sign.
-- A deleted company's sums go in the same statement as its invoices, and must not come back as negative rows.
CREATE FUNCTION keep_invoice_sums() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  sign integer := TG_ARGV[0];
  emptied tid[];
BEGIN
  WITH written AS (
    INSERT INTO invoice_sums AS kept
    SELECT company_id, scope_id, span, starts_on, status, coalesce(series, ''),
      coalesce(CASE WHEN span = 'day' AND status = 'open' THEN due_on END, starts_on),
      sign * count(*), sign * sum(gross_euros), sign * sum(open_euros)
    FROM touched, unnest(ARRAY[company_id, client_id]) scope_id, unnest('{day, month, year}'::text[]) span,
      CAST(date_trunc(span, coalesce(issued_on, created_at AT TIME ZONE 'Europe/Berlin')) AS date) starts_on
    WHERE (SELECT deleted_at IS NULL FROM companies WHERE id = touched.company_id)
    GROUP BY 1, 2, 3, 4, 5, 6, 7
    ON CONFLICT ON CONSTRAINT invoice_sums_pk DO UPDATE
    SET count = kept.count + excluded.count, gross = kept.gross + excluded.gross, open = kept.open + excluded.open
    RETURNING ctid AS place, count, gross, open
  )
  SELECT array_agg(place) INTO emptied FROM written WHERE (count, gross, open) = (0, 0, 0);
  DELETE FROM invoice_sums WHERE ctid = ANY (emptied);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER sum_inserted AFTER INSERT ON invoices REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_invoice_sums('1');
--> statement-breakpoint
CREATE TRIGGER sum_updated AFTER UPDATE ON invoices REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_invoice_sums('1');
--> statement-breakpoint
CREATE TRIGGER unsum_updated AFTER UPDATE ON invoices REFERENCING OLD TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_invoice_sums('-1');
--> statement-breakpoint
CREATE TRIGGER unsum_deleted AFTER DELETE ON invoices REFERENCING OLD TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_invoice_sums('-1');
--> statement-breakpoint
-- Payments are only ever added. An offset moves no money.
CREATE FUNCTION keep_payment_sums() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  INSERT INTO payment_sums AS kept
  SELECT company_id, date_trunc('month', paid_on::timestamp)::date,
    coalesce(sum(euros) FILTER (WHERE kind = 'payment'), 0), coalesce(-sum(euros) FILTER (WHERE kind = 'refund'), 0)
  FROM added WHERE method IS DISTINCT FROM 'offset' GROUP BY 1, 2
  ON CONFLICT (company_id, month) DO UPDATE
  SET received = kept.received + excluded.received, refunded = kept.refunded + excluded.refunded;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER sum_inserted AFTER INSERT ON payments REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION keep_payment_sums();
