-- A posting counts once in every view in which it has a day.
CREATE FUNCTION months_in_views(booked_on date, soll_on date, ist_on date, cash_on date)
RETURNS TABLE (view text, month date) LANGUAGE sql IMMUTABLE AS $$
  SELECT view, date_trunc('month', day::timestamp)::date
  FROM (VALUES ('booked', booked_on), ('soll', soll_on), ('ist', ist_on), ('cash', cash_on)) days (view, day)
  WHERE day IS NOT NULL
$$;
--> statement-breakpoint
-- Postings never change, and go only with their company.
CREATE FUNCTION keep_ledger_sums() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET jit = off AS $$
BEGIN
  WITH dated AS MATERIALIZED (
    SELECT *, (SELECT booked_on FROM ledger_entries WHERE id = entry_id) FROM added
  )
  INSERT INTO ledger_sums AS kept (company_id, view, month, account, own_account_id, tax_case, rate, part, amount)
  SELECT company_id, view, month, account, own_account_id, tax_case, rate, part, sum(amount)
  FROM dated, months_in_views(booked_on, soll_on, ist_on, cash_on)
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
  ON CONFLICT ON CONSTRAINT ledger_sums_key DO UPDATE SET amount = kept.amount + excluded.amount;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER sum_inserted AFTER INSERT ON postings REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION keep_ledger_sums();
--> statement-breakpoint
INSERT INTO ledger_sums (company_id, view, month, account, own_account_id, tax_case, rate, part, amount)
SELECT postings.company_id, view, month, account, own_account_id, tax_case, rate, part, sum(amount)
FROM postings JOIN ledger_entries ON ledger_entries.id = entry_id, months_in_views(booked_on, soll_on, ist_on, cash_on)
GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;
