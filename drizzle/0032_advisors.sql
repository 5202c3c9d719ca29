CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON document_requests
  FOR EACH ROW EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- A practice's chat speaks of all its clients, so nobody else gets in, and it never gets an owner who could invite them.
CREATE FUNCTION keep_practice_private() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM companies WHERE id = NEW.company_id AND practice_of IS NOT NULL
      AND (practice_of <> NEW.user_id OR NEW.role <> 'advisor')) THEN
    RAISE check_violation USING MESSAGE = 'a practice has no member but its advisor';
  END IF;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER keep_practice_private BEFORE INSERT OR UPDATE ON members
  FOR EACH ROW EXECUTE FUNCTION keep_practice_private();
--> statement-breakpoint
-- When an advisor loses a client, their runs end at once, and their practice's chats are emptied: those spoke of it.
CREATE FUNCTION forget_client() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  practice uuid := (SELECT id FROM companies WHERE practice_of = OLD.user_id);
  chats uuid[] := ARRAY(SELECT id FROM conversations WHERE company_id = practice AND user_id = OLD.user_id);
BEGIN
  UPDATE conversations SET run_id = NULL, lease_ends_at = NULL
  WHERE user_id = OLD.user_id AND company_id IN (practice, CASE TG_OP WHEN 'DELETE' THEN OLD.company_id END);
  DELETE FROM conversation_messages WHERE conversation_id = ANY (chats);
  DELETE FROM conversation_events WHERE conversation_id = ANY (chats);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER forget_client AFTER DELETE ON members
  FOR EACH ROW WHEN (OLD.role = 'advisor') EXECUTE FUNCTION forget_client();
--> statement-breakpoint
CREATE TRIGGER forget_former_client AFTER UPDATE ON members
  FOR EACH ROW WHEN (OLD.role = 'advisor' AND NEW.role <> 'advisor') EXECUTE FUNCTION forget_client();
