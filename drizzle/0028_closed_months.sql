CREATE TRIGGER capture AFTER INSERT OR UPDATE OR DELETE ON closed_months
  FOR EACH ROW EXECUTE FUNCTION capture_changes('revision');
--> statement-breakpoint
-- A month's balances hold all that came before it, so the lock covers every earlier day too. Null where there is none.
CREATE FUNCTION open_from(company uuid) RETURNS date LANGUAGE sql STABLE AS $$
  SELECT (max(month) + interval '1 month')::date FROM closed_months WHERE company_id = company
$$;
--> statement-breakpoint
-- The application knows this code, and puts the day into words.
CREATE FUNCTION refuse_if_closed(company uuid, day date) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF day < open_from(company) AND NOT is_erasable(company) THEN
    RAISE EXCEPTION '% is closed', to_char(day, 'YYYY-MM') USING ERRCODE = 'PK001', DETAIL = to_char(day, 'YYYY-MM-DD');
  END IF;
END $$;
--> statement-breakpoint
-- For the rows that come or go, as `touched`: entries and transactions by their own day.
CREATE FUNCTION lock_by_day() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM refuse_if_closed(company_id, min(booked_on)) FROM touched GROUP BY company_id;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER locked_on_insert AFTER INSERT ON ledger_entries REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION lock_by_day();
--> statement-breakpoint
CREATE TRIGGER locked_on_insert AFTER INSERT ON transactions REFERENCING NEW TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION lock_by_day();
--> statement-breakpoint
CREATE TRIGGER locked_on_delete AFTER DELETE ON transactions REFERENCING OLD TABLE AS touched
  FOR EACH STATEMENT EXECUTE FUNCTION lock_by_day();
--> statement-breakpoint
-- A later month's method counts too: after a change of method, its return takes over what earlier ones left.
CREATE FUNCTION is_vat_closed(company uuid, method text, day date) RETURNS boolean LANGUAGE sql STABLE AS $$
  SELECT EXISTS (SELECT FROM closed_months
    WHERE company_id = company AND vat_method = method AND month >= date_trunc('month', day::timestamp))
$$;
--> statement-breakpoint
CREATE FUNCTION lock_postings() RETURNS trigger LANGUAGE plpgsql SET jit = off AS $$
BEGIN
  PERFORM refuse_if_closed(company_id, least(
    (SELECT min((SELECT booked_on FROM ledger_entries WHERE id = entry_id)) FROM added WHERE company_id = one.company_id),
    (SELECT min(least(
      cash_on,
      CASE WHEN soll_on < first_open AND is_vat_closed(company_id, 'soll', soll_on) THEN soll_on END,
      CASE WHEN ist_on < first_open AND is_vat_closed(company_id, 'ist', ist_on) THEN ist_on END
    )) FROM added WHERE company_id = one.company_id)
  ))
  FROM (SELECT DISTINCT company_id FROM added) one, open_from(company_id) first_open
  WHERE first_open IS NOT NULL;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER locked AFTER INSERT ON postings REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION lock_postings();
--> statement-breakpoint
-- What parts say without their notes and receipts. A late receipt's VAT is posted in an open month.
CREATE FUNCTION money_of_parts(parts jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT jsonb_object_agg(kind::text, amount) FROM (
    SELECT part - '{amount, note, tax, vatBefore}'::text[]
      || jsonb_build_object('vat', coalesce(part -> 'vatBefore', part -> 'vat')) AS kind,
      sum((part ->> 'amount')::bigint) AS amount
    FROM jsonb_array_elements(parts) part GROUP BY 1
  ) kinds
$$;
--> statement-breakpoint
CREATE FUNCTION money_facts(one transactions) RETURNS jsonb LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_array(one.booked_on, one.amount, one.currency, one.euros, one.account_id,
    one.status IN ('booked', 'checked'), CASE WHEN one.status IN ('booked', 'checked') THEN money_of_parts(one.parts) END)
$$;
--> statement-breakpoint
CREATE FUNCTION lock_transaction() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF least(OLD.booked_on, NEW.booked_on) < open_from(OLD.company_id) THEN
    PERFORM refuse_if_closed(OLD.company_id, least(OLD.booked_on, NEW.booked_on))
    WHERE money_facts(OLD) <> money_facts(NEW);
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER locked_on_update AFTER UPDATE ON transactions
  FOR EACH ROW EXECUTE FUNCTION lock_transaction();
--> statement-breakpoint
CREATE FUNCTION lock_match() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM refuse_if_closed(company_id, booked_on) FROM transactions WHERE id IN (OLD.transaction_id, NEW.transaction_id);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER locked AFTER INSERT OR DELETE OR UPDATE OF transaction_id, amount, euros ON matches
  FOR EACH ROW EXECUTE FUNCTION lock_match();
--> statement-breakpoint
-- A bill is as old as its first entry that stands, since one that came late is booked after its date.
CREATE FUNCTION bill_booked_on(bill uuid) RETURNS date LANGUAGE sql STABLE AS $$
  SELECT min(booked_on) FROM ledger_entries entry
  WHERE bill_id = bill AND reverses_id IS NULL AND NOT EXISTS (SELECT FROM ledger_entries WHERE reverses_id = entry.id)
$$;
--> statement-breakpoint
CREATE FUNCTION money_facts(one bills) RETURNS jsonb LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_array(one.issued_on, one.supplied_on, one.gross, one.currency, one.exchange_rate, one.vendor_id,
    one.status = 'draft', money_of_parts(one.parts), jsonb_path_query_array(one.parts, '$[*].tax'))
$$;
--> statement-breakpoint
CREATE FUNCTION lock_bill() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF open_from(OLD.company_id) IS NOT NULL AND (TG_OP = 'DELETE' OR money_facts(OLD) <> money_facts(NEW)) THEN
    PERFORM refuse_if_closed(OLD.company_id, bill_booked_on(OLD.id));
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER locked AFTER UPDATE OR DELETE ON bills
  FOR EACH ROW EXECUTE FUNCTION lock_bill();
--> statement-breakpoint
-- What a bill itself says is paid comes with the bill, however late.
CREATE FUNCTION lock_bill_payment() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM refuse_if_closed(company_id, CASE WHEN is_prepaid THEN bill_booked_on(bill_id) ELSE paid_on END)
  FROM (SELECT OLD.* UNION ALL SELECT NEW.*) either WHERE id IS NOT NULL;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER locked AFTER INSERT OR UPDATE OR DELETE ON bill_payments
  FOR EACH ROW EXECUTE FUNCTION lock_bill_payment();
--> statement-breakpoint
-- A GmbH or UG counts its profit by invoice and any other business by cash, so this would redraw every closed month.
CREATE FUNCTION lock_legal_form() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM refuse_if_closed(NEW.id, open_from(NEW.id) - 1);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER locked AFTER UPDATE OF legal_form ON companies FOR EACH ROW
  WHEN ((OLD.legal_form IN ('gmbh', 'ug') IS TRUE) <> (NEW.legal_form IN ('gmbh', 'ug') IS TRUE))
  EXECUTE FUNCTION lock_legal_form();
