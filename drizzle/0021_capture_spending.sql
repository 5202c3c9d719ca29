DO $$
DECLARE
  captured text;
BEGIN
  FOREACH captured IN ARRAY '{bank_accounts, matches, receipt_links, rules, receipts, vendors, bills, bill_payments}'::text[] LOOP
    EXECUTE format('CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON %I
      FOR EACH ROW EXECUTE FUNCTION capture_changes()', captured);
  END LOOP;
END $$;
--> statement-breakpoint
-- An import comes and goes as one batch, which the trail names in place of its rows.
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON transactions
  FOR EACH ROW WHEN (current_setting('prokura.batch', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION capture_changes();
