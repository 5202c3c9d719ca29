CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON recurrences
  FOR EACH ROW EXECUTE FUNCTION capture_changes('next_on', 'obstacle');
--> statement-breakpoint
-- For the daily job, which names no company. It tells ids and nothing else, and nothing to a signed-in person.
CREATE FUNCTION companies_with_drafts_due(today date)
RETURNS SETOF uuid LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
  SELECT DISTINCT company_id FROM recurrences
  WHERE concat(current_setting('prokura.company', true), current_setting('prokura.user', true)) = ''
    AND coalesce(next_on, starts_on) <= today
    AND stopped_on IS NULL AND (ends_on IS NULL OR coalesce(next_on, starts_on) <= ends_on)
$$;
