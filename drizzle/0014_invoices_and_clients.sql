CREATE TABLE "billing_settings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"small_business" boolean,
	"representatives" text,
	"seat" text,
	"contact_name" text,
	"iban" text,
	"bic" text,
	"account_holder" text,
	"payment_days" integer,
	"footer" text,
	"logo_file_id" uuid,
	"next_number" text,
	"next_number_on" date,
	"base_rates" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "billing_settings_companyId_unique" UNIQUE("company_id")
);
--> statement-breakpoint
ALTER TABLE "billing_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client_uploads" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"user_id" uuid,
	"bytes" "bytea" NOT NULL,
	"plan" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "client_uploads_companyId_userId_unique" UNIQUE("company_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "client_uploads" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client_words" (
	"company_id" uuid NOT NULL,
	"is_archived" boolean NOT NULL,
	"in_name" boolean NOT NULL,
	"word" text collate "C" NOT NULL,
	"name_key" text collate "C" NOT NULL,
	"client_id" uuid NOT NULL,
	"search_words" text collate "C" NOT NULL,
	CONSTRAINT "client_words_pk" PRIMARY KEY("company_id","is_archived","in_name","word","name_key","client_id","search_words")
);
--> statement-breakpoint
ALTER TABLE "client_words" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "clients" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"name" text NOT NULL,
	"kind" text DEFAULT 'business' NOT NULL,
	"contact_name" text,
	"email" text,
	"phone" text,
	"street" text,
	"postcode" text,
	"city" text,
	"country" text DEFAULT 'DE' NOT NULL,
	"vat_id" text,
	"buyer_reference" text,
	"language" text DEFAULT 'de' NOT NULL,
	"format" text DEFAULT 'zugferd' NOT NULL,
	"payment_days" integer,
	"notes" text,
	"archived_on" date,
	"name_key" text collate "C" DEFAULT '' NOT NULL,
	"search_words" text DEFAULT '' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "clients_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "clients" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoice_files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"format" text NOT NULL,
	"file_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "invoice_files_invoiceId_format_unique" UNIQUE("invoice_id","format")
);
--> statement-breakpoint
ALTER TABLE "invoice_files" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoice_sums" (
	"company_id" uuid NOT NULL,
	"scope_id" uuid NOT NULL,
	"span" text NOT NULL,
	"starts_on" date NOT NULL,
	"status" text NOT NULL,
	"series" text NOT NULL,
	"due_on" date NOT NULL,
	"count" integer NOT NULL,
	"gross" bigint NOT NULL,
	"open" bigint NOT NULL,
	CONSTRAINT "invoice_sums_pk" PRIMARY KEY("company_id","scope_id","span","starts_on","status","series","due_on")
);
--> statement-breakpoint
ALTER TABLE "invoice_sums" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "payment_sums" (
	"company_id" uuid NOT NULL,
	"month" date NOT NULL,
	"received" bigint NOT NULL,
	"refunded" bigint NOT NULL,
	CONSTRAINT "payment_sums_company_id_month_pk" PRIMARY KEY("company_id","month")
);
--> statement-breakpoint
ALTER TABLE "payment_sums" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"kind" text DEFAULT 'invoice' NOT NULL,
	"status" text DEFAULT 'draft' NOT NULL,
	"terms" jsonb NOT NULL,
	"deposit_ids" uuid[] DEFAULT '{}' NOT NULL,
	"corrects_id" uuid,
	"replaces_id" uuid,
	"offer_id" uuid,
	"currency" text DEFAULT 'EUR' NOT NULL,
	"gross" bigint DEFAULT 0 NOT NULL,
	"gross_euros" bigint DEFAULT 0 NOT NULL,
	"open" bigint DEFAULT 0 NOT NULL,
	"open_euros" bigint DEFAULT 0 NOT NULL,
	"number" text,
	"series" text,
	"sequence" integer,
	"issued_on" date,
	"due_on" date,
	"paper" jsonb,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "invoices_replacesId_unique" UNIQUE("replaces_id"),
	CONSTRAINT "invoices_companyId_number_unique" UNIQUE("company_id","number"),
	CONSTRAINT "invoices_companyId_series_sequence_unique" UNIQUE("company_id","series","sequence")
);
--> statement-breakpoint
ALTER TABLE "invoices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"company_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"kind" text NOT NULL,
	"booked_on" date NOT NULL,
	"supplied_on" date,
	"voucher" text NOT NULL,
	"currency" text NOT NULL,
	"exchange_rate" numeric,
	"client_id" uuid,
	"partner_country" text,
	"partner_vat_id" text,
	"invoice_id" uuid,
	"correction_id" uuid,
	"payment_id" uuid,
	"reverses_id" bigint,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "ledger_entries_paymentId_unique" UNIQUE("payment_id"),
	CONSTRAINT "ledger_entries_reversesId_unique" UNIQUE("reverses_id")
);
--> statement-breakpoint
ALTER TABLE "ledger_entries" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "postings" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "postings_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"company_id" uuid NOT NULL,
	"entry_id" bigint NOT NULL,
	"account" text NOT NULL,
	"amount" bigint NOT NULL,
	"original" bigint NOT NULL,
	"tax_case" text,
	"rate" smallint,
	"part" text,
	"soll_on" date,
	"ist_on" date,
	"cash_on" date,
	CONSTRAINT "postings_tax_whole" CHECK (num_nulls(tax_case, rate, part) in (0, 3)),
	CONSTRAINT "postings_taxed_by_case" CHECK (tax_case is not null or num_nulls(soll_on, ist_on) = 2)
);
--> statement-breakpoint
ALTER TABLE "postings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "offers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"number" text NOT NULL,
	"year" integer NOT NULL,
	"sequence" integer NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"terms" jsonb NOT NULL,
	"issued_on" date NOT NULL,
	"valid_until" date NOT NULL,
	"currency" text DEFAULT 'EUR' NOT NULL,
	"gross" bigint DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "offers_companyId_number_unique" UNIQUE("company_id","number"),
	CONSTRAINT "offers_companyId_year_sequence_unique" UNIQUE("company_id","year","sequence")
);
--> statement-breakpoint
ALTER TABLE "offers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "payments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"paid_on" date NOT NULL,
	"amount" bigint NOT NULL,
	"euros" bigint NOT NULL,
	"method" text,
	"note" text,
	"reverses_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "payments_reversesId_unique" UNIQUE("reverses_id")
);
--> statement-breakpoint
ALTER TABLE "payments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "recurrences" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"terms" jsonb NOT NULL,
	"every" text NOT NULL,
	"billed" text NOT NULL,
	"starts_on" date NOT NULL,
	"day_of_month" integer,
	"ends_on" date,
	"stopped_on" date,
	"next_on" date,
	"obstacle" jsonb,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "recurrences" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "retained_books" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"keep_until" date NOT NULL,
	"source" text NOT NULL,
	"row" jsonb NOT NULL,
	"bytes" "bytea"
);
--> statement-breakpoint
ALTER TABLE "retained_books" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
DROP INDEX "submissions_company_id_kind_index";--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "report" jsonb;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "by_hand_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "billing_settings" ADD CONSTRAINT "billing_settings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "billing_settings" ADD CONSTRAINT "billing_settings_logo_file_id_files_id_fk" FOREIGN KEY ("logo_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_uploads" ADD CONSTRAINT "client_uploads_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clients" ADD CONSTRAINT "clients_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_files" ADD CONSTRAINT "invoice_files_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_files" ADD CONSTRAINT "invoice_files_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_files" ADD CONSTRAINT "invoice_files_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_sums" ADD CONSTRAINT "invoice_sums_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_sums" ADD CONSTRAINT "payment_sums_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_corrects_id_invoices_id_fk" FOREIGN KEY ("corrects_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_replaces_id_invoices_id_fk" FOREIGN KEY ("replaces_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_correction_id_invoices_id_fk" FOREIGN KEY ("correction_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_reverses_id_ledger_entries_id_fk" FOREIGN KEY ("reverses_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "postings" ADD CONSTRAINT "postings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "postings" ADD CONSTRAINT "postings_entry_id_ledger_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_reverses_id_payments_id_fk" FOREIGN KEY ("reverses_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recurrences" ADD CONSTRAINT "recurrences_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recurrences" ADD CONSTRAINT "recurrences_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "retained_books" ADD CONSTRAINT "retained_books_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "clients_active" ON "clients" USING btree ("company_id","name_key","number") WHERE "clients"."archived_on" is null;--> statement-breakpoint
CREATE INDEX "clients_archived" ON "clients" USING btree ("company_id","name_key","number") WHERE "clients"."archived_on" is not null;--> statement-breakpoint
CREATE INDEX "invoice_files_company_id_index" ON "invoice_files" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "invoice_sums_due" ON "invoice_sums" USING btree ("company_id","scope_id","due_on") WHERE span = 'day' and status = 'open';--> statement-breakpoint
CREATE INDEX "invoices_company_id_issued_on_number_index" ON "invoices" USING btree ("company_id","issued_on","number");--> statement-breakpoint
CREATE INDEX "invoices_company_id_status_issued_on_number_due_on_index" ON "invoices" USING btree ("company_id","status","issued_on","number","due_on");--> statement-breakpoint
CREATE INDEX "invoices_client_id_issued_on_number_index" ON "invoices" USING btree ("client_id","issued_on","number");--> statement-breakpoint
CREATE INDEX "invoices_client_id_status_issued_on_number_due_on_index" ON "invoices" USING btree ("client_id","status","issued_on","number","due_on");--> statement-breakpoint
CREATE INDEX "invoices_company_id_gross_index" ON "invoices" USING btree ("company_id","gross");--> statement-breakpoint
CREATE INDEX "invoices_drafts" ON "invoices" USING btree ("company_id","created_at","id") WHERE status = 'draft';--> statement-breakpoint
CREATE INDEX "invoices_due" ON "invoices" USING btree ("company_id","due_on","number") WHERE status = 'open';--> statement-breakpoint
CREATE INDEX "invoices_to_refund" ON "invoices" USING btree ("company_id") WHERE open < 0;--> statement-breakpoint
CREATE INDEX "invoices_corrects_id_index" ON "invoices" USING btree ("corrects_id");--> statement-breakpoint
CREATE INDEX "invoices_offer_id_index" ON "invoices" USING btree ("offer_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_company_id_booked_on_index" ON "ledger_entries" USING btree ("company_id","booked_on");--> statement-breakpoint
CREATE INDEX "ledger_entries_client_id_index" ON "ledger_entries" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_invoice_id_index" ON "ledger_entries" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_correction_id_index" ON "ledger_entries" USING btree ("correction_id");--> statement-breakpoint
CREATE INDEX "postings_entry_id_index" ON "postings" USING btree ("entry_id");--> statement-breakpoint
CREATE INDEX "postings_company_id_soll_on_index" ON "postings" USING btree ("company_id","soll_on");--> statement-breakpoint
CREATE INDEX "offers_company_id_issued_on_number_index" ON "offers" USING btree ("company_id","issued_on","number");--> statement-breakpoint
CREATE INDEX "offers_company_id_status_issued_on_number_index" ON "offers" USING btree ("company_id","status","issued_on","number");--> statement-breakpoint
CREATE INDEX "offers_client_id_issued_on_number_index" ON "offers" USING btree ("client_id","issued_on","number");--> statement-breakpoint
CREATE INDEX "payments_invoice_id_index" ON "payments" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "payments_company_id_paid_on_index" ON "payments" USING btree ("company_id","paid_on");--> statement-breakpoint
CREATE INDEX "recurrences_company_id_index" ON "recurrences" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "recurrences_client_id_index" ON "recurrences" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "recurrences_running" ON "recurrences" USING btree (coalesce(next_on, starts_on)) WHERE stopped_on is null and (ends_on is null or coalesce(next_on, starts_on) <= ends_on);--> statement-breakpoint
CREATE INDEX "retained_books_company_id_keep_until_index" ON "retained_books" USING btree ("company_id","keep_until");--> statement-breakpoint
CREATE INDEX "submissions_company_id_kind_subject_index" ON "submissions" USING btree ("company_id","kind","subject");--> statement-breakpoint
CREATE INDEX "submissions_company_id_submitted_at_index" ON "submissions" USING btree ("company_id","submitted_at");--> statement-breakpoint
CREATE POLICY "company_rows" ON "billing_settings" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "client_uploads" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "client_words" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "clients" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "invoice_files" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_appends" ON "invoice_files" AS PERMISSIVE FOR INSERT TO "prokura_app" WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "invoice_sums" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "payment_sums" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "invoices" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "ledger_entries" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_appends" ON "ledger_entries" AS PERMISSIVE FOR INSERT TO "prokura_app" WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "postings" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_appends" ON "postings" AS PERMISSIVE FOR INSERT TO "prokura_app" WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "offers" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "payments" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_appends" ON "payments" AS PERMISSIVE FOR INSERT TO "prokura_app" WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "recurrences" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);