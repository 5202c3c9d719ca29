-- For the nightly job, which belongs to no company. A file that is still unread after a day has outlived its job.
CREATE FUNCTION sweep_uploads(kept interval, why_unread jsonb)
RETURNS void LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
  DELETE FROM uploads
  WHERE concat(current_setting('prokura.company', true), current_setting('prokura.user', true)) = ''
    AND created_at < now() - kept;
  UPDATE uploads SET state = 'failed', bytes = NULL, problem = why_unread
  WHERE concat(current_setting('prokura.company', true), current_setting('prokura.user', true)) = ''
    AND state IN ('waiting', 'reading') AND created_at < now() - interval '1 day';
$$;
