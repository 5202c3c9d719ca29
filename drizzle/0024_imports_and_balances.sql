-- Both are read in slices, each of which would otherwise unpack all that comes before it.
ALTER TABLE uploads ALTER COLUMN bytes SET STORAGE EXTERNAL;
--> statement-breakpoint
ALTER TABLE import_files ALTER COLUMN bytes SET STORAGE EXTERNAL;
--> statement-breakpoint
-- A preview is no business state.
CREATE TRIGGER capture AFTER UPDATE OF status ON imports
  FOR EACH ROW WHEN (NEW.status IN ('imported', 'removed')) EXECUTE FUNCTION capture_changes();
--> statement-breakpoint
-- Like keep_invoice_sums. The argument is the sign.
CREATE FUNCTION keep_account_days() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  sign integer := TG_ARGV[0];
  emptied tid[];
BEGIN
  WITH summed AS (
    SELECT account_id, booked_on, currency, count(*), sum(amount) AS amount, coalesce(sum(euros), 0) AS euros
    FROM touched GROUP BY 1, 2, 3
  ), written AS (
    INSERT INTO account_days AS kept (company_id, account_id, day, count, amount)
    SELECT account.company_id, account.id, booked_on, sign * sum(count),
      sign * sum(CASE account.currency WHEN summed.currency THEN amount WHEN 'EUR' THEN euros ELSE 0 END)
    FROM summed JOIN bank_accounts account ON account.id = account_id
    WHERE (SELECT deleted_at IS NULL FROM companies WHERE id = account.company_id)
    GROUP BY 1, 2, 3
    ON CONFLICT (company_id, account_id, day) DO UPDATE
    SET count = kept.count + excluded.count, amount = kept.amount + excluded.amount
    RETURNING ctid AS place, count, amount
  )
  SELECT array_agg(place) INTO emptied FROM written WHERE (count, amount) = (0, 0);
  DELETE FROM account_days WHERE ctid = ANY (emptied);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER sum_inserted AFTER INSERT ON transactions REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_account_days('1');
--> statement-breakpoint
CREATE TRIGGER sum_updated AFTER UPDATE ON transactions REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_account_days('1');
--> statement-breakpoint
CREATE TRIGGER unsum_updated AFTER UPDATE ON transactions REFERENCING OLD TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_account_days('-1');
--> statement-breakpoint
CREATE TRIGGER unsum_deleted AFTER DELETE ON transactions REFERENCING OLD TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION keep_account_days('-1');
