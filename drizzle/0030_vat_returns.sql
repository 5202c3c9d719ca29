CREATE CONSTRAINT TRIGGER require_deed AFTER INSERT ON vat_returns DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (current_user = 'prokura_app') EXECUTE FUNCTION require_deed('submission.submit');
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON vat_returns
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER purge_only BEFORE DELETE ON vat_returns
  FOR EACH ROW WHEN (NOT is_erasable(OLD.company_id)) EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT ON vat_returns
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
