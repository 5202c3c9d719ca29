-- A submitted record becomes a draft again only where the transaction names it, and with its answers as they were.
DROP TRIGGER final_once_submitted ON flow_records;
--> statement-breakpoint
CREATE TRIGGER final_once_submitted BEFORE DELETE ON flow_records
  FOR EACH ROW WHEN (OLD.stage = 'submitted' AND NOT is_erasable(OLD.company_id))
  EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER frozen_once_submitted BEFORE UPDATE ON flow_records
  FOR EACH ROW WHEN (
    OLD.stage = 'submitted' AND (
      current_setting('prokura.unfreezing', true) IS DISTINCT FROM OLD.id::text
      OR to_jsonb(NEW) <> to_jsonb(OLD) || '{"stage": "draft"}'
    )
  ) EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON case_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER purge_only BEFORE DELETE ON case_events
  FOR EACH ROW WHEN (NOT is_erasable(OLD.company_id)) EXECUTE FUNCTION refuse_change();
