CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON roadmap_marks
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON roadmap_details
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
CREATE INDEX cases_notarised_on ON cases ((passed #>> '{notarised,notarisedOn}'));
--> statement-breakpoint
CREATE INDEX cases_registered_on ON cases ((passed #>> '{registered,registeredOn}'));
--> statement-breakpoint
-- All that the reminder job learns across companies: who has a deed, an entry or a start of business on these days.
-- A transaction on behalf of a company or a person learns nothing.
CREATE FUNCTION companies_with_running_deadlines(founded_from date, founded_to date, starts_from date, starts_to date)
RETURNS SETOF uuid LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  first_day text := to_char(founded_from, 'YYYY-MM-DD');
  last_day text := to_char(founded_to, 'YYYY-MM-DD');
BEGIN
  IF concat(current_setting('prokura.company', true), current_setting('prokura.user', true)) <> '' THEN RETURN; END IF;
  RETURN QUERY
    SELECT company_id FROM roadmap_marks
    WHERE notarised_on BETWEEN founded_from AND founded_to OR registered_on BETWEEN founded_from AND founded_to
    UNION SELECT company_id FROM cases
    WHERE passed #>> '{notarised,notarisedOn}' BETWEEN first_day AND last_day
       OR passed #>> '{registered,registeredOn}' BETWEEN first_day AND last_day
    UNION SELECT company_id FROM roadmap_details WHERE business_starts_on BETWEEN starts_from AND starts_to;
END $$;
