CREATE FUNCTION folded_words(typed text) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
BEGIN
  typed := regexp_replace(folded(typed), '[^a-z0-9\u0370-\u1fff\u3040-\ud7ff]+', ' ', 'g');
  RETURN ARRAY(SELECT DISTINCT left(word, 40) FROM unnest(string_to_array(typed, ' ')) word WHERE word <> '');
END $$;
--> statement-breakpoint
CREATE FUNCTION set_search_words() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.search_words := ' ' || array_to_string(folded_words(concat_ws(' ',
    NEW.title, replace(NEW.reference, '-', ''), split_part(NEW.reference, '-', 2),
    NEW.sender ->> 'name', NEW.sender ->> 'email', NEW.recipient ->> 'name', NEW.recipient ->> 'email'
  )), ' ');
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER set_search_words BEFORE INSERT OR UPDATE OF title, reference, sender, recipient ON cases
  FOR EACH ROW EXECUTE FUNCTION set_search_words();
--> statement-breakpoint
-- With its owner's rights, because the application's role may not write case_words.
CREATE FUNCTION index_search_words() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  IF TG_OP = 'UPDATE' THEN
    DELETE FROM case_words WHERE word = ANY (string_to_array(OLD.search_words, ' ')) AND case_id = OLD.id;
  END IF;
  INSERT INTO case_words (word, case_id, company_id)
  SELECT unnest(string_to_array(ltrim(NEW.search_words), ' ')), NEW.id, NEW.company_id;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER index_search_words AFTER INSERT OR UPDATE OF title, reference, sender, recipient ON cases
  FOR EACH ROW EXECUTE FUNCTION index_search_words();
