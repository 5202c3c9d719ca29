CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON manual_entries
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON payrolls
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
