CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON clients
  FOR EACH ROW EXECUTE FUNCTION capture_changes('name_key', 'search_words');
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON billing_settings
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON invoices
  FOR EACH ROW EXECUTE FUNCTION capture_changes('paper', 'gross', 'gross_euros');
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON offers
  FOR EACH ROW EXECUTE FUNCTION capture_changes('gross');
