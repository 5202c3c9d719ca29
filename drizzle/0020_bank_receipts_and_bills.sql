CREATE TABLE "bank_accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"kind" text DEFAULT 'bank' NOT NULL,
	"iban" text,
	"number" text,
	"bic" text,
	"currency" text DEFAULT 'EUR' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "bank_accounts_companyId_iban_currency_unique" UNIQUE("company_id","iban","currency")
);
--> statement-breakpoint
ALTER TABLE "bank_accounts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "bill_payments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"bill_id" uuid NOT NULL,
	"paid_on" date NOT NULL,
	"amount" bigint NOT NULL,
	"cash_discount" bigint DEFAULT 0 NOT NULL,
	"euros" bigint NOT NULL,
	"method" text DEFAULT 'transfer' NOT NULL,
	"is_prepaid" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "bill_payments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "bill_transfers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"submission_id" uuid NOT NULL,
	"bill_id" uuid NOT NULL,
	"vendor_id" uuid NOT NULL,
	"end_to_end_id" text NOT NULL,
	"iban" text NOT NULL,
	"amount" bigint NOT NULL,
	"cash_discount" bigint NOT NULL,
	"execute_on" date NOT NULL,
	"is_released" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "bill_transfers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "bills" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"vendor_id" uuid NOT NULL,
	"receipt_id" uuid,
	"status" text DEFAULT 'draft' NOT NULL,
	"reference" text,
	"issued_on" date NOT NULL,
	"supplied_on" date,
	"due_on" date,
	"currency" text DEFAULT 'EUR' NOT NULL,
	"exchange_rate" numeric,
	"gross" bigint NOT NULL,
	"open" bigint NOT NULL,
	"parts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"cash_discount_until" date,
	"cash_discount_percent" numeric,
	"iban" text,
	"iban_from" text,
	"memo" text,
	"is_collected" boolean DEFAULT false NOT NULL,
	"note" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "bills_receiptId_unique" UNIQUE("receipt_id"),
	CONSTRAINT "bills_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "bills" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "counters" (
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"last" integer NOT NULL,
	CONSTRAINT "counters_company_id_name_pk" PRIMARY KEY("company_id","name")
);
--> statement-breakpoint
ALTER TABLE "counters" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "guesses" (
	"company_id" uuid NOT NULL,
	"key" text collate "C" NOT NULL,
	"asked_at" timestamp with time zone NOT NULL,
	"is_answered" boolean DEFAULT false NOT NULL,
	"category" text,
	"vat" text,
	CONSTRAINT "guesses_company_id_key_pk" PRIMARY KEY("company_id","key")
);
--> statement-breakpoint
ALTER TABLE "guesses" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "import_files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"import_id" uuid NOT NULL,
	"name" text NOT NULL,
	"bytes" "bytea" NOT NULL,
	"summary" jsonb,
	"problem" jsonb,
	"mapping" jsonb
);
--> statement-breakpoint
ALTER TABLE "import_files" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "import_rows" (
	"company_id" uuid NOT NULL,
	"import_id" uuid NOT NULL,
	"booked_on" date NOT NULL,
	"position" integer NOT NULL,
	"section" integer NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"verdict" text NOT NULL,
	"batch" integer,
	"batch_amount" bigint,
	"value_on" date,
	"amount" bigint NOT NULL,
	"foreign_amount" bigint,
	"foreign_currency" text,
	"party" text NOT NULL,
	"party_key" text collate "C" NOT NULL,
	"party_iban" text,
	"memo" text NOT NULL,
	"booking_text" text,
	"end_to_end_id" text,
	"creditor_id" text,
	"bank_reference" text,
	"removed" jsonb,
	CONSTRAINT "import_rows_import_id_booked_on_position_pk" PRIMARY KEY("import_id","booked_on","position")
);
--> statement-breakpoint
ALTER TABLE "import_rows" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "import_sections" (
	"company_id" uuid NOT NULL,
	"import_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"format" text NOT NULL,
	"layout_key" text,
	"account_key" text NOT NULL,
	"stated_id" text,
	"bic" text,
	"currency" text NOT NULL,
	"account_id" uuid,
	"is_new" boolean DEFAULT false NOT NULL,
	"is_chosen" boolean DEFAULT false NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"first_on" date,
	"last_on" date,
	"opening" bigint,
	"closing" bigint,
	"closing_on" date,
	"is_balanced" boolean,
	"tally" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "import_sections_import_id_number_pk" PRIMARY KEY("import_id","number")
);
--> statement-breakpoint
ALTER TABLE "import_sections" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "imports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"status" text DEFAULT 'reading' NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"basis" text,
	"count" integer DEFAULT 0 NOT NULL,
	"moving" jsonb,
	"revision" integer,
	"touched_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "imports" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "statement_layouts" (
	"company_id" uuid NOT NULL,
	"key" text NOT NULL,
	"mapping" jsonb,
	"accounts" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "statement_layouts_company_id_key_pk" PRIMARY KEY("company_id","key")
);
--> statement-breakpoint
ALTER TABLE "statement_layouts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "dismissed_matches" (
	"company_id" uuid NOT NULL,
	"transaction_id" uuid NOT NULL,
	"document_id" uuid NOT NULL,
	CONSTRAINT "dismissed_matches_transaction_id_document_id_pk" PRIMARY KEY("transaction_id","document_id")
);
--> statement-breakpoint
ALTER TABLE "dismissed_matches" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "matches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"transaction_id" uuid NOT NULL,
	"payment_id" uuid,
	"bill_payment_id" uuid,
	"amount" bigint NOT NULL,
	"euros" bigint,
	"owns_payment" boolean DEFAULT false NOT NULL,
	"discount_id" uuid,
	CONSTRAINT "matches_one_payment" CHECK (num_nulls(payment_id, bill_payment_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "matches" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "receipt_links" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"transaction_id" uuid NOT NULL,
	"receipt_id" uuid NOT NULL,
	CONSTRAINT "receipt_links_transactionId_receiptId_unique" UNIQUE("transaction_id","receipt_id")
);
--> statement-breakpoint
ALTER TABLE "receipt_links" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "receipts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"file_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"picture_ids" uuid[] DEFAULT '{}' NOT NULL,
	"page_count" integer DEFAULT 0 NOT NULL,
	"reading" jsonb NOT NULL,
	"merchant" text,
	"reference" text,
	"issued_on" date,
	"currency" text,
	"gross" bigint,
	"rates" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"unsure" text[] DEFAULT '{}' NOT NULL,
	"occasion" text,
	"guests" text,
	"note" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "receipts_fileId_unique" UNIQUE("file_id"),
	CONSTRAINT "receipts_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "receipts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "rules" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"party" text,
	"memo" text,
	"iban" text,
	"direction" text,
	"least" bigint,
	"most" bigint,
	"category" text NOT NULL,
	"vat" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "rules_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "rules" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "missing_receipts" (
	"transaction_id" uuid PRIMARY KEY NOT NULL,
	"company_id" uuid NOT NULL,
	"booked_on" date NOT NULL,
	"number" integer NOT NULL,
	"euros" bigint NOT NULL,
	"input_tax" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "missing_receipts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "transaction_sums" (
	"company_id" uuid NOT NULL,
	"span" text NOT NULL,
	"category" text NOT NULL,
	"starts_on" date NOT NULL,
	"account_id" uuid NOT NULL,
	"status" text NOT NULL,
	"is_out" boolean NOT NULL,
	"count" integer NOT NULL,
	"amount" bigint NOT NULL,
	"euros" bigint NOT NULL,
	"unvalued" integer NOT NULL,
	CONSTRAINT "transaction_sums_pk" PRIMARY KEY("company_id","span","category","starts_on","account_id","status","is_out")
);
--> statement-breakpoint
ALTER TABLE "transaction_sums" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "transactions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"account_id" uuid NOT NULL,
	"import_id" uuid,
	"booked_on" date NOT NULL,
	"value_on" date,
	"amount" bigint NOT NULL,
	"currency" text DEFAULT 'EUR' NOT NULL,
	"euros" bigint,
	"foreign_amount" bigint,
	"foreign_currency" text,
	"party" text DEFAULT '' NOT NULL,
	"party_key" text collate "C" DEFAULT '' NOT NULL,
	"party_iban" text,
	"memo" text DEFAULT '' NOT NULL,
	"booking_text" text,
	"end_to_end_id" text,
	"creditor_id" text,
	"note" text,
	"status" text DEFAULT 'new' NOT NULL,
	"parts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"reason" jsonb,
	"taxed_on" date,
	"without_receipt" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "transactions_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "transactions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "uploads" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"archive_id" uuid,
	"name" text NOT NULL,
	"size" integer NOT NULL,
	"bytes" "bytea",
	"place" text NOT NULL,
	"conversation_id" uuid,
	"after_seq" integer,
	"transaction_id" uuid,
	"state" text DEFAULT 'waiting' NOT NULL,
	"percent" integer DEFAULT 0 NOT NULL,
	"kind" text,
	"receipt_id" uuid,
	"is_repeat" boolean DEFAULT false NOT NULL,
	"import_id" uuid,
	"problem" jsonb,
	"read_by" text,
	"attempts" integer DEFAULT 0 NOT NULL,
	"milliseconds" integer,
	"is_dismissed" boolean DEFAULT false NOT NULL,
	"is_told" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "uploads" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "iban_checks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"vendor_id" uuid NOT NULL,
	"iban" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "iban_checks_companyId_vendorId_iban_unique" UNIQUE("company_id","vendor_id","iban")
);
--> statement-breakpoint
ALTER TABLE "iban_checks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "vendors" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"name" text NOT NULL,
	"name_key" text collate "C" NOT NULL,
	"email" text,
	"street" text,
	"postcode" text,
	"city" text,
	"country" text DEFAULT 'DE' NOT NULL,
	"vat_id" text,
	"iban" text,
	"iban_from" text,
	"payment_days" integer,
	"category" text,
	"notes" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "vendors_companyId_number_unique" UNIQUE("company_id","number")
);
--> statement-breakpoint
ALTER TABLE "vendors" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "model_calls" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "transaction_id" uuid;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "bill_id" uuid;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "vendor_id" uuid;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "bank_account_id" uuid;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "party" text;--> statement-breakpoint
ALTER TABLE "bank_accounts" ADD CONSTRAINT "bank_accounts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bill_payments" ADD CONSTRAINT "bill_payments_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bill_payments" ADD CONSTRAINT "bill_payments_bill_id_bills_id_fk" FOREIGN KEY ("bill_id") REFERENCES "public"."bills"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bill_transfers" ADD CONSTRAINT "bill_transfers_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bill_transfers" ADD CONSTRAINT "bill_transfers_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bills" ADD CONSTRAINT "bills_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bills" ADD CONSTRAINT "bills_vendor_id_vendors_id_fk" FOREIGN KEY ("vendor_id") REFERENCES "public"."vendors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bills" ADD CONSTRAINT "bills_receipt_id_receipts_id_fk" FOREIGN KEY ("receipt_id") REFERENCES "public"."receipts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counters" ADD CONSTRAINT "counters_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guesses" ADD CONSTRAINT "guesses_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_files" ADD CONSTRAINT "import_files_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_files" ADD CONSTRAINT "import_files_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_sections" ADD CONSTRAINT "import_sections_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_sections" ADD CONSTRAINT "import_sections_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_sections" ADD CONSTRAINT "import_sections_account_id_bank_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."bank_accounts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "statement_layouts" ADD CONSTRAINT "statement_layouts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dismissed_matches" ADD CONSTRAINT "dismissed_matches_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_transaction_id_transactions_id_fk" FOREIGN KEY ("transaction_id") REFERENCES "public"."transactions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_bill_payment_id_bill_payments_id_fk" FOREIGN KEY ("bill_payment_id") REFERENCES "public"."bill_payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_discount_id_payments_id_fk" FOREIGN KEY ("discount_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipt_links" ADD CONSTRAINT "receipt_links_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipt_links" ADD CONSTRAINT "receipt_links_transaction_id_transactions_id_fk" FOREIGN KEY ("transaction_id") REFERENCES "public"."transactions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipt_links" ADD CONSTRAINT "receipt_links_receipt_id_receipts_id_fk" FOREIGN KEY ("receipt_id") REFERENCES "public"."receipts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rules" ADD CONSTRAINT "rules_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "missing_receipts" ADD CONSTRAINT "missing_receipts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transaction_sums" ADD CONSTRAINT "transaction_sums_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transactions" ADD CONSTRAINT "transactions_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transactions" ADD CONSTRAINT "transactions_account_id_bank_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."bank_accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transactions" ADD CONSTRAINT "transactions_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "uploads" ADD CONSTRAINT "uploads_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "uploads" ADD CONSTRAINT "uploads_archive_id_uploads_id_fk" FOREIGN KEY ("archive_id") REFERENCES "public"."uploads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "iban_checks" ADD CONSTRAINT "iban_checks_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vendors" ADD CONSTRAINT "vendors_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bill_payments_bill_id_index" ON "bill_payments" USING btree ("bill_id");--> statement-breakpoint
CREATE INDEX "bill_payments_company_id_paid_on_index" ON "bill_payments" USING btree ("company_id","paid_on");--> statement-breakpoint
CREATE INDEX "bill_transfers_bill_id_index" ON "bill_transfers" USING btree ("bill_id");--> statement-breakpoint
CREATE INDEX "bill_transfers_vendor_id_index" ON "bill_transfers" USING btree ("vendor_id");--> statement-breakpoint
CREATE INDEX "bill_transfers_submission_id_index" ON "bill_transfers" USING btree ("submission_id");--> statement-breakpoint
CREATE INDEX "bill_transfers_company_id_end_to_end_id_index" ON "bill_transfers" USING btree ("company_id","end_to_end_id");--> statement-breakpoint
CREATE INDEX "bill_transfers_company_id_execute_on_index" ON "bill_transfers" USING btree ("company_id","execute_on");--> statement-breakpoint
CREATE INDEX "bills_company_id_status_due_on_number_index" ON "bills" USING btree ("company_id","status","due_on","number");--> statement-breakpoint
CREATE INDEX "bills_company_id_issued_on_number_index" ON "bills" USING btree ("company_id","issued_on","number");--> statement-breakpoint
CREATE INDEX "bills_company_id_gross_index" ON "bills" USING btree ("company_id","gross");--> statement-breakpoint
CREATE INDEX "bills_vendor_id_issued_on_index" ON "bills" USING btree ("vendor_id","issued_on");--> statement-breakpoint
CREATE INDEX "import_files_import_id_index" ON "import_files" USING btree ("import_id");--> statement-breakpoint
CREATE INDEX "import_sections_account_id_closing_on_index" ON "import_sections" USING btree ("account_id","closing_on");--> statement-breakpoint
CREATE INDEX "imports_company_id_created_at_index" ON "imports" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "matches_transaction_id_index" ON "matches" USING btree ("transaction_id");--> statement-breakpoint
CREATE INDEX "matches_payment_id_index" ON "matches" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "matches_bill_payment_id_index" ON "matches" USING btree ("bill_payment_id");--> statement-breakpoint
CREATE INDEX "receipt_links_receipt_id_index" ON "receipt_links" USING btree ("receipt_id");--> statement-breakpoint
CREATE INDEX "receipts_company_id_gross_index" ON "receipts" USING btree ("company_id","gross");--> statement-breakpoint
CREATE INDEX "receipts_company_id_issued_on_number_index" ON "receipts" USING btree ("company_id","issued_on","number");--> statement-breakpoint
CREATE INDEX "missing_receipts_company_id_booked_on_number_index" ON "missing_receipts" USING btree ("company_id","booked_on","number");--> statement-breakpoint
CREATE INDEX "transactions_company_id_booked_on_number_index" ON "transactions" USING btree ("company_id","booked_on","number");--> statement-breakpoint
CREATE INDEX "transactions_company_id_party_key_booked_on_index" ON "transactions" USING btree ("company_id","party_key","booked_on");--> statement-breakpoint
CREATE INDEX "transactions_company_id_amount_booked_on_index" ON "transactions" USING btree ("company_id","amount","booked_on");--> statement-breakpoint
CREATE INDEX "transactions_new" ON "transactions" USING btree ("company_id","number") WHERE status = 'new';--> statement-breakpoint
CREATE INDEX "transactions_checked" ON "transactions" USING btree ("company_id","booked_on") WHERE status = 'checked';--> statement-breakpoint
CREATE INDEX "transactions_unchecked" ON "transactions" USING btree ("company_id","number") WHERE status in ('open', 'suggested', 'booked');--> statement-breakpoint
CREATE INDEX "transactions_taught" ON "transactions" USING btree ("company_id","party_key","booked_on") WHERE status = 'checked' or reason ->> 'by' = 'assistant';--> statement-breakpoint
CREATE INDEX "transactions_import_id_index" ON "transactions" USING btree ("import_id");--> statement-breakpoint
CREATE INDEX "uploads_company_id_created_at_index" ON "uploads" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "uploads_archive_id_index" ON "uploads" USING btree ("archive_id");--> statement-breakpoint
CREATE INDEX "vendors_company_id_name_key_index" ON "vendors" USING btree ("company_id","name_key");--> statement-breakpoint
CREATE INDEX "ledger_entries_transaction_id_index" ON "ledger_entries" USING btree ("transaction_id") WHERE transaction_id is not null;--> statement-breakpoint
CREATE INDEX "ledger_entries_bill_id_index" ON "ledger_entries" USING btree ("bill_id") WHERE bill_id is not null;--> statement-breakpoint
CREATE POLICY "company_rows" ON "bank_accounts" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "bill_payments" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "bill_transfers" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "bills" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "counters" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "guesses" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "import_files" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "import_rows" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "import_sections" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "imports" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "statement_layouts" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "dismissed_matches" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "matches" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "receipt_links" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "receipts" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "rules" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "missing_receipts" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "transaction_sums" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "transactions" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "uploads" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_reads" ON "iban_checks" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_appends" ON "iban_checks" AS PERMISSIVE FOR INSERT TO "prokura_app" WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "vendors" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
ALTER POLICY "own_and_total" ON "model_spend" TO prokura_app USING (spender in ('everyone', coalesce(nullif(current_setting('prokura.user', true), '')::uuid, nullif(current_setting('prokura.company', true), '')::uuid)::text));