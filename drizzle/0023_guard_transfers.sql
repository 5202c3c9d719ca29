CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON iban_checks
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON bill_transfers
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- The trigger's arguments name the deeds that may write the row. No action, key, job or Undo is among them.
CREATE FUNCTION require_deed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (
    SELECT FROM audit_entries
    WHERE company_id = coalesce(NEW.company_id, OLD.company_id)
      AND revision = nullif(current_setting('prokura.revision', true), '')::integer
      AND via = 'form' AND user_id IS NOT NULL AND action = ANY (TG_ARGV)
  ) THEN
    RAISE check_violation USING MESSAGE = format('only a person writes %s', TG_TABLE_NAME);
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER require_deed AFTER INSERT ON iban_checks DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (current_user = 'prokura_app') EXECUTE FUNCTION require_deed('vendor.check_iban');
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER require_deed AFTER INSERT OR UPDATE OR DELETE ON bill_transfers DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (current_user = 'prokura_app') EXECUTE FUNCTION require_deed('submission.submit', 'transfer.release');
