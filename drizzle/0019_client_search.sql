-- Folded twice, because joining words can bring an "ae" together.
CREATE FUNCTION name_key(name text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT left(folded(regexp_replace(folded(name), '[^a-z0-9\u0370-\u1fff\u3040-\ud7ff]+', '', 'g')), 40)
$$;
--> statement-breakpoint
CREATE FUNCTION set_client_words() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  of_name text[] := folded_words(NEW.name);
  others text[] := folded_words(concat_ws(' ',
    NEW.number, NEW.contact_name, NEW.email, NEW.postcode, NEW.city, NEW.vat_id));
BEGIN
  NEW.name_key := name_key(NEW.name);
  others := ARRAY(SELECT word FROM unnest(others) word WHERE word <> ALL (of_name));
  NEW.search_words := ' ' || array_to_string(of_name || others, ' ') || ' ';
  -- An entry of an index holds about 2,700 bytes.
  IF length(NEW.search_words) > 600 THEN
    NEW.search_words := regexp_replace(left(NEW.search_words, 600), '[^ ]+$', '');
  END IF;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER set_client_words BEFORE INSERT OR UPDATE ON clients
  FOR EACH ROW EXECUTE FUNCTION set_client_words();
--> statement-breakpoint
CREATE FUNCTION index_client_words() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  earlier text;
  spaced text;
  of_name text[];
BEGIN
  IF TG_OP <> 'INSERT' THEN
    -- Word by word, so that each is one look-up in the index whatever the statistics say.
    FOREACH earlier IN ARRAY string_to_array(btrim(OLD.search_words), ' ') LOOP
      spaced := earlier || ' ';
      DELETE FROM client_words
      WHERE company_id = OLD.company_id AND is_archived = (OLD.archived_on IS NOT NULL)
        AND in_name = ANY ('{t,f}') AND word = spaced AND name_key = OLD.name_key AND client_id = OLD.id;
    END LOOP;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    of_name := folded_words(NEW.name);
    INSERT INTO client_words (company_id, is_archived, in_name, word, name_key, client_id, search_words)
    SELECT NEW.company_id, NEW.archived_on IS NOT NULL, word = ANY (of_name), word || ' ',
      NEW.name_key, NEW.id, NEW.search_words
    FROM unnest(string_to_array(btrim(NEW.search_words), ' ')) word;
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER index_client_words AFTER INSERT OR UPDATE OR DELETE ON clients
  FOR EACH ROW EXECUTE FUNCTION index_client_words();
