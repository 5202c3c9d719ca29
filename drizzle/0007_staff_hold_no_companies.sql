-- Staff would otherwise check their own filings, and a login made for the desk would open a company's books.
CREATE FUNCTION refuse_staff_as_member() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  IF EXISTS (SELECT FROM staff WHERE user_id = NEW.user_id) THEN
    RAISE EXCEPTION 'A staff account cannot belong to a company';
  END IF;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER no_staff BEFORE INSERT ON members FOR EACH ROW EXECUTE FUNCTION refuse_staff_as_member();
