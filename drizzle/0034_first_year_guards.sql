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
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON manual_entries
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON payrolls
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON openings
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
