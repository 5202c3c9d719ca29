-- These run with their owner's rights, because the application's role sees the staff table only through them.
CREATE FUNCTION is_active_staff(who uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  RETURN EXISTS (SELECT FROM staff WHERE user_id = who AND deactivated_at IS NULL);
END $$;
--> statement-breakpoint
CREATE FUNCTION at_desk() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  IF current_setting('prokura.desk', true) IS DISTINCT FROM 'on' THEN RETURN false; END IF;
  RETURN is_active_staff(nullif(current_setting('prokura.user', true), '')::uuid);
END $$;
--> statement-breakpoint
CREATE FUNCTION has_active_staff() RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  RETURN EXISTS (SELECT FROM staff WHERE deactivated_at IS NULL);
END $$;
--> statement-breakpoint
-- Staff take new cases in turn. Whoever has a case already keeps it.
CREATE FUNCTION next_assignee(present uuid) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  chosen uuid;
BEGIN
  IF is_active_staff(present) THEN RETURN present; END IF;
  UPDATE staff SET last_assigned_at = clock_timestamp()
  WHERE user_id = (
    SELECT user_id FROM staff WHERE deactivated_at IS NULL ORDER BY last_assigned_at NULLS FIRST, created_at LIMIT 1
  )
  RETURNING user_id INTO chosen;
  RETURN chosen;
END $$;
--> statement-breakpoint
-- For searching, of what is stored and what is typed alike. Müller, Mueller and Muller all become "muller".
CREATE FUNCTION folded(typed text) RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
  -- In any other encoding normalize() is an error, which would stop a migration or a Submit.
  IF getdatabaseencoding() = 'UTF8' THEN typed := normalize(typed, NFKD); END IF;
  typed := lower(translate(typed, 'ŁłØøĐđÆæŒœıẞ', 'llooddaaooiß'));
  typed := regexp_replace(replace(typed, 'ß', 'ss'), '[\u00ad\u0300-\u036f]', '', 'g');
  RETURN regexp_replace(typed, '([aou])e+', '\1', 'g');
END $$;
