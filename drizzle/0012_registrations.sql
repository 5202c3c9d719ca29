CREATE TABLE "elster_checks" (
	"company_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"hash" text NOT NULL,
	"cause" text,
	"errors" jsonb NOT NULL,
	CONSTRAINT "elster_checks_company_id_kind_pk" PRIMARY KEY("company_id","kind")
);
--> statement-breakpoint
ALTER TABLE "elster_checks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "elster_trials" (
	"data_version" text PRIMARY KEY NOT NULL,
	"identity" text NOT NULL,
	"ticket" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "elster_trials" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "filings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"submission_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"goes_to" text NOT NULL,
	"way" text NOT NULL,
	"state" text NOT NULL,
	"handed_in_on" date,
	"proof" text,
	"recorded_by" text,
	"tax_number" text,
	"attempts" integer DEFAULT 0 NOT NULL,
	"cause" text,
	"errors" jsonb,
	"protocol_file_id" uuid,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "filings_submissionId_unique" UNIQUE("submission_id"),
	CONSTRAINT "filed_with_proof" CHECK (num_nonnulls(handed_in_on, proof, recorded_by) = 3 * (state = 'filed')::int)
);
--> statement-breakpoint
ALTER TABLE "filings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "offices" (
	"kind" text NOT NULL,
	"key" text NOT NULL,
	"number" text,
	"name" text NOT NULL,
	"street" text,
	"postcode" text,
	"city" text,
	"phone" text,
	"email" text,
	"search_text" text GENERATED ALWAYS AS (folded(name || ' ' || coalesce(city, '') || ' ' || coalesce(postcode, '') || ' ' || coalesce(number, ''))) STORED NOT NULL,
	CONSTRAINT "offices_kind_key_pk" PRIMARY KEY("kind","key")
);
--> statement-breakpoint
ALTER TABLE "offices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "tax_number" text;--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "vat_id" text;--> statement-breakpoint
ALTER TABLE "flow_records" ADD COLUMN "carried" jsonb;--> statement-breakpoint
ALTER TABLE "elster_checks" ADD CONSTRAINT "elster_checks_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "filings" ADD CONSTRAINT "filings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "filings" ADD CONSTRAINT "filings_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "filings" ADD CONSTRAINT "filings_protocol_file_id_files_id_fk" FOREIGN KEY ("protocol_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "filings_company_id_kind_index" ON "filings" USING btree ("company_id","kind");--> statement-breakpoint
CREATE POLICY "company_rows" ON "elster_checks" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "all_read" ON "elster_trials" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (true);--> statement-breakpoint
CREATE POLICY "all_switch_off" ON "elster_trials" AS PERMISSIVE FOR DELETE TO "prokura_app" USING (true);--> statement-breakpoint
CREATE POLICY "company_rows" ON "filings" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "public_directory" ON "offices" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (true);