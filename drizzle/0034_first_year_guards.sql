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
