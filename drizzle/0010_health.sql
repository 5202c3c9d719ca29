-- Functions rather than subqueries in the two policies below, which every turn would otherwise pay to plan.
CREATE FUNCTION is_shared(conversation uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM conversation_shares WHERE conversation_id = conversation);
END $$;
--> statement-breakpoint
-- now() is the start of the transaction, so no text can be read without leaving a record in the same one.
CREATE FUNCTION is_look_recorded(conversation uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (
    SELECT FROM conversation_looks WHERE conversation_id = conversation AND created_at = now()
      AND staff_id = nullif(current_setting('prokura.user', true), '')::uuid
  );
END $$;
--> statement-breakpoint
CREATE POLICY desk_reads ON traces FOR SELECT TO prokura_app USING (at_desk() AND is_shared(conversation_id));
--> statement-breakpoint
CREATE POLICY desk_reads ON conversation_events FOR SELECT TO prokura_app
  USING (at_desk() AND is_shared(conversation_id) AND is_look_recorded(conversation_id));
--> statement-breakpoint
-- What a person later does with a call's write or card is added to the trace of that call.
-- The triggers run with their owner's rights, because staff decide some cards in a transaction that names no company.
CREATE FUNCTION add_afterthought(company uuid, conversation uuid, call jsonb, thought jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  UPDATE traces SET afterthoughts = afterthoughts || jsonb_strip_nulls(call || thought), tallied = false
  WHERE id = (
    SELECT id FROM traces
    WHERE company_id = company AND conversation_id = conversation
      AND (calls @> jsonb_build_array(call) OR afterthoughts @> jsonb_build_array(call))
    ORDER BY created_at DESC LIMIT 1
  );
END $$;
--> statement-breakpoint
-- Only a flow's answers are known to have declared keys. Of any other value, the column is named.
CREATE FUNCTION field_name(path text[]) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN path[1] = 'answers' THEN array_to_string(path[2:], '.') ELSE path[1] END
$$;
--> statement-breakpoint
-- Taking back a single value says that this value was wrong, so it counts as a change.
CREATE FUNCTION trace_undo() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  PERFORM add_afterthought(company_id, conversation_id, jsonb_build_object('revision', revision),
    CASE WHEN NEW.reverts_path IS NULL THEN '{"what": "undone"}'
    ELSE jsonb_build_object('what', 'changed', 'fields', ARRAY[field_name(NEW.reverts_path)]) END)
  FROM audit_entries
  WHERE company_id = NEW.company_id AND revision = NEW.reverts AND conversation_id IS NOT NULL;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER trace_undo AFTER INSERT ON audit_entries
  FOR EACH ROW WHEN (NEW.reverts IS NOT NULL) EXECUTE FUNCTION trace_undo();
--> statement-breakpoint
-- A value that the chat wrote is replaced in a form soon after. Any later, it is more likely a change of plan.
CREATE FUNCTION trace_overwrite() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  earlier record;
  fields text[];
BEGIN
  FOR earlier IN
    SELECT revision, conversation_id FROM audit_entries
    WHERE company_id = NEW.company_id AND revision BETWEEN NEW.revision - 20 AND NEW.revision - 1
      AND conversation_id IS NOT NULL AND created_at > now() - interval '15 minutes'
  LOOP
    -- What a flow carries over to other tables is the same change again.
    SELECT coalesce(array_agg(DISTINCT field_name(later.path)) FILTER (WHERE table_name = 'flow_records'),
      array_agg(DISTINCT field_name(later.path))) INTO fields
    FROM changes written JOIN changes later USING (company_id, table_name, row_id)
    WHERE company_id = NEW.company_id AND written.revision = earlier.revision AND later.revision = NEW.revision
      AND cardinality(written.path) > 0 AND (table_name <> 'flow_records' OR later.path[1] = 'answers')
      AND later.path[:cardinality(written.path)] = written.path
      AND written.after #> later.path[cardinality(written.path) + 1:] = later.before AND later.before <> 'null';
    CONTINUE WHEN fields IS NULL;
    PERFORM add_afterthought(NEW.company_id, earlier.conversation_id,
      jsonb_build_object('revision', earlier.revision), jsonb_build_object('what', 'changed', 'fields', fields));
  END LOOP;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER trace_overwrite AFTER INSERT ON audit_entries
  FOR EACH ROW WHEN (NEW.via = 'form' AND NEW.reverts IS NULL) EXECUTE FUNCTION trace_overwrite();
--> statement-breakpoint
-- A card that is changed, or goes on to review, gets a successor. Only the former has another input.
CREATE FUNCTION trace_card() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  thought jsonb;
BEGIN
  IF NEW.status = 'done' THEN
    thought := jsonb_build_object('what', 'approved', 'revision', NEW.revision);
  ELSIF NEW.status = 'declined' THEN
    thought := '{"what": "declined"}';
  ELSIF NEW.status = 'pending' THEN
    SELECT jsonb_build_object('what', 'changed', 'fields', array_agg(key)) INTO thought
    FROM proposals origin, jsonb_each(NEW.input)
    WHERE origin.id = NEW.origin_id AND origin.input -> key IS DISTINCT FROM value HAVING count(*) > 0;
  END IF;
  IF thought IS NOT NULL THEN
    PERFORM add_afterthought(NEW.company_id, NEW.conversation_id,
      jsonb_build_object('proposalId', coalesce(NEW.origin_id, NEW.id)), thought);
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER trace_card AFTER UPDATE OF status, origin_id ON proposals
  FOR EACH ROW WHEN (NEW.conversation_id IS NOT NULL) EXECUTE FUNCTION trace_card();
