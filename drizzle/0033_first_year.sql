CREATE TABLE "asset_purchases" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"asset_id" uuid NOT NULL,
	"purchase_id" uuid NOT NULL,
	"account" text NOT NULL,
	"cost" bigint,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "asset_purchases" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "assets" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"name" text NOT NULL,
	"origin" text NOT NULL,
	"method" text NOT NULL,
	"years" smallint,
	"quantity" integer DEFAULT 1 NOT NULL,
	"business_share" numeric DEFAULT 100 NOT NULL,
	"acquired_on" date,
	"cost" bigint,
	"brought_on" date,
	"brought_value" bigint,
	"disposed_on" date,
	"disposal" text,
	"disposal_value" bigint,
	"disposal_rate" smallint,
	"sale_invoice_id" uuid,
	"sale_transaction_id" uuid,
	"next_on" date,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "assets_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "assets" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "foundings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"notarised_on" date NOT NULL,
	"capital" bigint NOT NULL,
	"shareholders" jsonb NOT NULL,
	"due_at_once" bigint,
	"cost_cap" bigint NOT NULL,
	CONSTRAINT "foundings_companyId_unique" UNIQUE("company_id")
);
--> statement-breakpoint
ALTER TABLE "foundings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoice_imports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"numbers" text NOT NULL,
	"count" integer NOT NULL,
	"is_taken_back" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "invoice_imports" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoice_sources" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"fingerprint" text NOT NULL,
	"list" jsonb,
	"reading" jsonb,
	"content_type" text,
	"bytes" "bytea",
	"answers" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"corrections" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "invoice_sources" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "manual_entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"booked_on" date NOT NULL,
	"text" text NOT NULL,
	"lines" jsonb NOT NULL,
	"is_reversed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "manual_entries_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "manual_entries" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "payrolls" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"month" date NOT NULL,
	"gross_wages" bigint NOT NULL,
	"directors_pay" bigint NOT NULL,
	"employer_share" bigint NOT NULL,
	"wage_tax" bigint NOT NULL,
	"social_security" bigint NOT NULL,
	"net_pay" bigint NOT NULL,
	CONSTRAINT "payrolls_companyId_month_unique" UNIQUE("company_id","month")
);
--> statement-breakpoint
ALTER TABLE "payrolls" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "openings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"accounts" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"euros" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"balances" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"vat_owed" bigint,
	"totals" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"was_small_business" boolean DEFAULT false NOT NULL,
	"unfiled" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"turnover_last_year" bigint,
	"turnover_this_year" bigint,
	CONSTRAINT "openings_companyId_unique" UNIQUE("company_id")
);
--> statement-breakpoint
ALTER TABLE "openings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "invoices" DROP CONSTRAINT "invoices_companyId_series_sequence_unique";--> statement-breakpoint
ALTER TABLE "invoice_files" DROP CONSTRAINT "invoice_files_invoice_id_invoices_id_fk";
--> statement-breakpoint
ALTER TABLE "ledger_entries" DROP CONSTRAINT "ledger_entries_invoice_id_invoices_id_fk";
--> statement-breakpoint
ALTER TABLE "ledger_entries" DROP CONSTRAINT "ledger_entries_correction_id_invoices_id_fk";
--> statement-breakpoint
ALTER TABLE "payments" DROP CONSTRAINT "payments_invoice_id_invoices_id_fk";
--> statement-breakpoint
DROP INDEX "postings_entry_id_index";--> statement-breakpoint
ALTER TABLE "bank_accounts" ADD COLUMN "holder" text;--> statement-breakpoint
ALTER TABLE "bank_accounts" ADD COLUMN "provider" text;--> statement-breakpoint
ALTER TABLE "import_rows" ADD COLUMN "euros" bigint;--> statement-breakpoint
ALTER TABLE "import_rows" ADD COLUMN "movement" text;--> statement-breakpoint
ALTER TABLE "import_rows" ADD COLUMN "listed" jsonb;--> statement-breakpoint
ALTER TABLE "import_rows" ADD COLUMN "running_total" jsonb;--> statement-breakpoint
ALTER TABLE "import_sections" ADD COLUMN "provider" text;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "import_id" uuid;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "source_id" uuid;--> statement-breakpoint
ALTER TABLE "rules" ADD COLUMN "business_share" numeric;--> statement-breakpoint
ALTER TABLE "transactions" ADD COLUMN "month_rate" numeric;--> statement-breakpoint
ALTER TABLE "transactions" ADD COLUMN "movement" text;--> statement-breakpoint
ALTER TABLE "transactions" ADD COLUMN "listed_on" date;--> statement-breakpoint
ALTER TABLE "uploads" ADD COLUMN "is_own_invoice" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "asset_purchases" ADD CONSTRAINT "asset_purchases_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "asset_purchases" ADD CONSTRAINT "asset_purchases_asset_id_assets_id_fk" FOREIGN KEY ("asset_id") REFERENCES "public"."assets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assets" ADD CONSTRAINT "assets_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assets" ADD CONSTRAINT "assets_sale_invoice_id_invoices_id_fk" FOREIGN KEY ("sale_invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "foundings" ADD CONSTRAINT "foundings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_imports" ADD CONSTRAINT "invoice_imports_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_sources" ADD CONSTRAINT "invoice_sources_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "manual_entries" ADD CONSTRAINT "manual_entries_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payrolls" ADD CONSTRAINT "payrolls_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "openings" ADD CONSTRAINT "openings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "asset_purchases_asset_id_index" ON "asset_purchases" USING btree ("asset_id");--> statement-breakpoint
CREATE INDEX "asset_purchases_company_id_purchase_id_index" ON "asset_purchases" USING btree ("company_id","purchase_id");--> statement-breakpoint
CREATE INDEX "assets_next_on_index" ON "assets" USING btree ("next_on") WHERE next_on is not null;--> statement-breakpoint
CREATE INDEX "assets_sale_invoice_id_index" ON "assets" USING btree ("sale_invoice_id") WHERE sale_invoice_id is not null;--> statement-breakpoint
CREATE INDEX "invoice_imports_company_id_index" ON "invoice_imports" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "invoice_sources_company_id_user_id_index" ON "invoice_sources" USING btree ("company_id","user_id");--> statement-breakpoint
ALTER TABLE "invoice_files" ADD CONSTRAINT "invoice_files_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_import_id_invoice_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."invoice_imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "import_rows_listed" ON "import_rows" USING btree ("id") WHERE listed is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "invoices_own_series" ON "invoices" USING btree ("company_id","series","sequence") WHERE import_id is null;--> statement-breakpoint
CREATE INDEX "invoices_company_id_series_sequence_index" ON "invoices" USING btree ("company_id","series","sequence");--> statement-breakpoint
CREATE INDEX "invoices_import_id_index" ON "invoices" USING btree ("import_id") WHERE import_id is not null;--> statement-breakpoint
CREATE INDEX "ledger_entries_company_id_revision_index" ON "ledger_entries" USING btree ("company_id","revision");--> statement-breakpoint
CREATE INDEX "ledger_entries_source_id_index" ON "ledger_entries" USING btree ("source_id") WHERE source_id is not null;--> statement-breakpoint
CREATE INDEX "postings_entry_id_company_id_index" ON "postings" USING btree ("entry_id","company_id");--> statement-breakpoint
CREATE INDEX "postings_of_founders" ON "postings" USING btree ("company_id","account") WHERE account in ('private', 'shareCapital', 'foundingCosts');--> statement-breakpoint
CREATE INDEX "postings_of_wages" ON "postings" USING btree ("company_id") WHERE account in ('salaries', 'directorsPay', 'wageTax', 'socialSecurity', 'wagesOwed', 'wageTaxOwed', 'socialSecurityOwed');--> statement-breakpoint
CREATE INDEX "postings_of_equipment" ON "postings" USING btree ("company_id") WHERE account in ('equipment', 'smallEquipment');--> statement-breakpoint
CREATE POLICY "company_rows" ON "asset_purchases" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "assets" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "foundings" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "invoice_imports" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "invoice_sources" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "manual_entries" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "payrolls" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "openings" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);