CREATE TRIGGER capture AFTER INSERT ON payments
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- As a broken constraint, so that undoing an edit from before the issue is refused in words.
CREATE FUNCTION keep_issued_invoice() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  moving text[] := '{status, open, open_euros}';
BEGIN
  IF TG_OP = 'UPDATE' AND NEW.status <> 'draft' AND to_jsonb(NEW) - moving = to_jsonb(OLD) - moving THEN
    RETURN NULL;
  END IF;
  IF TG_OP = 'DELETE' AND is_erasable(OLD.company_id) THEN RETURN NULL; END IF;
  RAISE check_violation USING MESSAGE = 'an issued invoice is final';
END $$;
--> statement-breakpoint
CREATE TRIGGER final_once_issued AFTER UPDATE OR DELETE ON invoices
  FOR EACH ROW WHEN (OLD.number IS NOT NULL) EXECUTE FUNCTION keep_issued_invoice();
--> statement-breakpoint
DO $$
DECLARE
  book text;
BEGIN
  FOREACH book IN ARRAY '{payments, ledger_entries, postings}'::text[] LOOP
    EXECUTE format('CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON %I
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()', book);
    EXECUTE format('CREATE TRIGGER never_by_application BEFORE DELETE ON %I
      FOR EACH STATEMENT WHEN (current_user = ''prokura_app'') EXECUTE FUNCTION refuse_change()', book);
    EXECUTE format('CREATE TRIGGER purge_only BEFORE DELETE ON %I
      FOR EACH ROW WHEN (NOT is_erasable(OLD.company_id)) EXECUTE FUNCTION refuse_change()', book);
  END LOOP;
END $$;
--> statement-breakpoint
-- An entry's postings come in one statement, and in the revision that made the entry.
CREATE FUNCTION check_postings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM added GROUP BY entry_id HAVING sum(amount) <> 0 OR sum(original) <> 0) THEN
    RAISE EXCEPTION 'a ledger entry must balance';
  END IF;
  IF current_user = 'prokura_app' AND EXISTS (
    SELECT FROM added
    WHERE (SELECT revision::text = current_setting('prokura.revision', true) FROM ledger_entries WHERE id = entry_id)
      IS NOT TRUE
  ) THEN
    RAISE EXCEPTION 'an earlier ledger entry is final';
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER balanced AFTER INSERT ON postings REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION check_postings();
