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
