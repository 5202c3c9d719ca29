CREATE TABLE "closed_months" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"month" date NOT NULL,
	"vat_method" text NOT NULL,
	"revision" integer NOT NULL,
	CONSTRAINT "closed_months_companyId_month_unique" UNIQUE("company_id","month"),
	CONSTRAINT "closed_months_first_day" CHECK (extract(day from month) = 1)
);
--> statement-breakpoint
ALTER TABLE "closed_months" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "document_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"submission_id" uuid NOT NULL,
	"requested_by" uuid NOT NULL,
	"due_on" date NOT NULL,
	"message" text,
	"transaction_ids" uuid[] NOT NULL,
	"others" text[] NOT NULL,
	"handed_in_on" date,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "document_requests_submissionId_unique" UNIQUE("submission_id"),
	CONSTRAINT "document_requests_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "document_requests" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "ledger_sums" (
	"company_id" uuid NOT NULL,
	"view" text NOT NULL,
	"month" date NOT NULL,
	"account" text NOT NULL,
	"own_account_id" uuid,
	"tax_case" text,
	"rate" smallint,
	"part" text,
	"amount" bigint NOT NULL,
	CONSTRAINT "ledger_sums_key" UNIQUE NULLS NOT DISTINCT("company_id","view","month","account","own_account_id","tax_case","rate","part")
);
--> statement-breakpoint
ALTER TABLE "ledger_sums" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "own_accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"category" text NOT NULL,
	"skr03" smallint NOT NULL,
	"skr04" smallint NOT NULL,
	CONSTRAINT "own_accounts_companyId_skr03_unique" UNIQUE("company_id","skr03"),
	CONSTRAINT "own_accounts_companyId_skr04_unique" UNIQUE("company_id","skr04")
);
--> statement-breakpoint
ALTER TABLE "own_accounts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "tax_settings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"vat_terms" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"starts_on" date,
	"founded_in" smallint,
	"trade_tax_rate" smallint,
	"fiscal_year_start" smallint DEFAULT 1 NOT NULL,
	"chart" text DEFAULT 'skr03' NOT NULL,
	"datev_advisor" integer,
	"datev_client" integer,
	CONSTRAINT "tax_settings_companyId_unique" UNIQUE("company_id")
);
--> statement-breakpoint
ALTER TABLE "tax_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "vat_returns" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"submission_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date NOT NULL,
	"kennzahlen" jsonb NOT NULL,
	"payable" bigint NOT NULL,
	"is_correction" boolean NOT NULL,
	CONSTRAINT "vat_returns_submissionId_unique" UNIQUE("submission_id")
);
--> statement-breakpoint
ALTER TABLE "vat_returns" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "elster_checks" DROP CONSTRAINT "elster_checks_company_id_kind_pk";--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "practice_of" uuid;--> statement-breakpoint
ALTER TABLE "elster_checks" ADD COLUMN "subject" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "not_before" date;--> statement-breakpoint
ALTER TABLE "postings" ADD COLUMN "own_account_id" uuid;--> statement-breakpoint
ALTER TABLE "rules" ADD COLUMN "own" jsonb;--> statement-breakpoint
ALTER TABLE "transactions" ADD COLUMN "vat_period" text;--> statement-breakpoint
ALTER TABLE "closed_months" ADD CONSTRAINT "closed_months_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_requests" ADD CONSTRAINT "document_requests_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_requests" ADD CONSTRAINT "document_requests_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_sums" ADD CONSTRAINT "ledger_sums_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "own_accounts" ADD CONSTRAINT "own_accounts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tax_settings" ADD CONSTRAINT "tax_settings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vat_returns" ADD CONSTRAINT "vat_returns_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vat_returns" ADD CONSTRAINT "vat_returns_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "vat_returns_company_id_starts_on_index" ON "vat_returns" USING btree ("company_id","starts_on");--> statement-breakpoint
CREATE UNIQUE INDEX "elster_checks_company_id_kind_subject_index" ON "elster_checks" USING btree ("company_id","kind","subject");--> statement-breakpoint
CREATE INDEX "postings_company_id_ist_on_index" ON "postings" USING btree ("company_id","ist_on") WHERE ist_on is not null;--> statement-breakpoint
CREATE INDEX "postings_company_id_cash_on_index" ON "postings" USING btree ("company_id","cash_on") WHERE cash_on is not null;--> statement-breakpoint
CREATE INDEX "transactions_vat_payments" ON "transactions" USING btree ("company_id","booked_on") WHERE parts @> '[{"category": "vatPayments"}]';--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_practiceOf_unique" UNIQUE("practice_of");--> statement-breakpoint
CREATE POLICY "company_rows" ON "closed_months" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "document_requests" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "ledger_sums" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "own_accounts" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "tax_settings" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "vat_returns" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);