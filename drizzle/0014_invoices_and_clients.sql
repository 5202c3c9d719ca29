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
	"base_rates" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "billing_settings_companyId_unique" UNIQUE("company_id")
);
--> statement-breakpoint
ALTER TABLE "billing_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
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
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "clients_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "clients" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"kind" text DEFAULT 'invoice' NOT NULL,
	"status" text DEFAULT 'draft' NOT NULL,
	"terms" jsonb NOT NULL,
	"deposit_ids" uuid[] DEFAULT '{}' NOT NULL,
	"corrects_id" uuid,
	"offer_id" uuid,
	"currency" text DEFAULT 'EUR' NOT NULL,
	"gross" bigint NOT NULL,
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
	CONSTRAINT "invoices_companyId_number_unique" UNIQUE("company_id","number"),
	CONSTRAINT "invoices_companyId_series_sequence_unique" UNIQUE("company_id","series","sequence")
);
--> statement-breakpoint
ALTER TABLE "invoices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "offers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"number" text NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"terms" jsonb NOT NULL,
	"currency" text DEFAULT 'EUR' NOT NULL,
	"gross" bigint NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "offers_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "offers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "billing_settings" ADD CONSTRAINT "billing_settings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "billing_settings" ADD CONSTRAINT "billing_settings_logo_file_id_files_id_fk" FOREIGN KEY ("logo_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clients" ADD CONSTRAINT "clients_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_corrects_id_invoices_id_fk" FOREIGN KEY ("corrects_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "invoices_client_id_index" ON "invoices" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "invoices_corrects_id_index" ON "invoices" USING btree ("corrects_id");--> statement-breakpoint
CREATE INDEX "invoices_offer_id_index" ON "invoices" USING btree ("offer_id");--> statement-breakpoint
CREATE INDEX "offers_client_id_index" ON "offers" USING btree ("client_id");--> statement-breakpoint
CREATE POLICY "company_rows" ON "billing_settings" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "clients" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "invoices" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "offers" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);