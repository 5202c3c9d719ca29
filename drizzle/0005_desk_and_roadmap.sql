CREATE TABLE "case_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "case_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"company_id" uuid NOT NULL,
	"case_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"staff_id" uuid,
	"detail" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "case_events" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "case_uploads" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"case_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"bytes" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "case_uploads" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "case_words" (
	"word" text collate "C" NOT NULL,
	"case_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	CONSTRAINT "case_words_word_case_id_pk" PRIMARY KEY("word","case_id")
);
--> statement-breakpoint
ALTER TABLE "case_words" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "cases" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	"submission_id" uuid NOT NULL,
	"reference" text NOT NULL,
	"title" text NOT NULL,
	"sender" jsonb NOT NULL,
	"recipient" jsonb NOT NULL,
	"state" text NOT NULL,
	"milestone" text,
	"passed" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"message" text,
	"turn" text,
	"waiting_since" timestamp with time zone DEFAULT now() NOT NULL,
	"follow_up_on" date,
	"assignee_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	"search_words" text DEFAULT '' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "cases_companyId_kind_subject_unique" UNIQUE("company_id","kind","subject")
);
--> statement-breakpoint
ALTER TABLE "cases" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "conversation_looks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"conversation_id" uuid NOT NULL,
	"staff_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "conversation_looks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "conversation_shares" (
	"conversation_id" uuid PRIMARY KEY NOT NULL,
	"company_id" uuid NOT NULL,
	"member_id" uuid NOT NULL,
	"sender" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "conversation_shares" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "health_days" (
	"day" date PRIMARY KEY NOT NULL,
	"figures" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "health_days" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "trace_actions" (
	"trace_id" uuid NOT NULL,
	"action" text NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	CONSTRAINT "trace_actions_trace_id_action_pk" PRIMARY KEY("trace_id","action")
);
--> statement-breakpoint
ALTER TABLE "trace_actions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "trace_reports" (
	"trace_id" uuid PRIMARY KEY NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	"mode" text NOT NULL,
	"verdict" text NOT NULL,
	"facts" jsonb NOT NULL,
	"counted" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "trace_reports" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "holders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"record_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"details" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "holders" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "holdings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"record_id" uuid NOT NULL,
	"entity" text NOT NULL,
	"holder" text NOT NULL,
	"stake" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "holdings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "second_factors" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"secret" text NOT NULL,
	"backup_codes" text NOT NULL,
	"verified" boolean DEFAULT true NOT NULL,
	"failed_verification_count" integer DEFAULT 0 NOT NULL,
	"locked_until" timestamp with time zone,
	"enrolled_at" timestamp with time zone,
	CONSTRAINT "second_factors_userId_unique" UNIQUE("user_id")
);
--> statement-breakpoint
ALTER TABLE "second_factors" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "roadmap_details" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"record_id" uuid NOT NULL,
	"business_starts_on" date,
	"land" text,
	CONSTRAINT "roadmap_details_recordId_unique" UNIQUE("record_id")
);
--> statement-breakpoint
ALTER TABLE "roadmap_details" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "roadmap_marks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"record_id" uuid NOT NULL,
	"step" text NOT NULL,
	"marked_on" date NOT NULL,
	"in_person" boolean NOT NULL,
	"notarised_on" date,
	"register_court" text,
	"register_number" text,
	"registered_on" date,
	CONSTRAINT "roadmap_marks_recordId_step_unique" UNIQUE("record_id","step")
);
--> statement-breakpoint
ALTER TABLE "roadmap_marks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "staff" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"deactivated_at" timestamp with time zone,
	"last_assigned_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "staff" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "letters" (
	"delivery_id" uuid PRIMARY KEY NOT NULL,
	"company_id" uuid NOT NULL,
	"subject" jsonb NOT NULL,
	"text" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "letters" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "deliveries" DROP CONSTRAINT "submission_or_notice";--> statement-breakpoint
DROP INDEX "notaries_postcode_index";--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "notarised_on" date;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "two_factor_enabled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "model_calls" ADD COLUMN "job" text;--> statement-breakpoint
ALTER TABLE "model_calls" ADD COLUMN "tallied" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "notaries" ADD COLUMN "search_text" text GENERATED ALWAYS AS (folded(name || ' ' || email || ' ' || postcode || ' ' || city || ' ' || coalesce(street, ''))) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "case_id" uuid;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "topic" text;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "case_id" uuid;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "redirected_to" jsonb;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "handed_over" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "held_for_staff" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "afterthoughts" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "milliseconds" integer;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "tallied" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "case_events" ADD CONSTRAINT "case_events_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_events" ADD CONSTRAINT "case_events_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_uploads" ADD CONSTRAINT "case_uploads_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_uploads" ADD CONSTRAINT "case_uploads_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_assignee_id_staff_user_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."staff"("user_id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_looks" ADD CONSTRAINT "conversation_looks_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_looks" ADD CONSTRAINT "conversation_looks_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_shares" ADD CONSTRAINT "conversation_shares_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_shares" ADD CONSTRAINT "conversation_shares_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_shares" ADD CONSTRAINT "conversation_shares_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trace_actions" ADD CONSTRAINT "trace_actions_trace_id_traces_id_fk" FOREIGN KEY ("trace_id") REFERENCES "public"."traces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trace_reports" ADD CONSTRAINT "trace_reports_trace_id_traces_id_fk" FOREIGN KEY ("trace_id") REFERENCES "public"."traces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holders" ADD CONSTRAINT "holders_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holders" ADD CONSTRAINT "holders_record_id_flow_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."flow_records"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holdings" ADD CONSTRAINT "holdings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holdings" ADD CONSTRAINT "holdings_record_id_flow_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."flow_records"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "second_factors" ADD CONSTRAINT "second_factors_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roadmap_details" ADD CONSTRAINT "roadmap_details_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roadmap_details" ADD CONSTRAINT "roadmap_details_record_id_flow_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."flow_records"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roadmap_marks" ADD CONSTRAINT "roadmap_marks_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roadmap_marks" ADD CONSTRAINT "roadmap_marks_record_id_flow_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."flow_records"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff" ADD CONSTRAINT "staff_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE restrict ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letters" ADD CONSTRAINT "letters_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letters" ADD CONSTRAINT "letters_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "case_events_case_id_kind_id_index" ON "case_events" USING btree ("case_id","kind","id");--> statement-breakpoint
CREATE INDEX "case_events_company_id_index" ON "case_events" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "case_uploads_case_id_index" ON "case_uploads" USING btree ("case_id");--> statement-breakpoint
CREATE INDEX "case_uploads_company_id_index" ON "case_uploads" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "case_words_company_id_index" ON "case_words" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "cases_by_turn" ON "cases" USING btree ("turn","waiting_since","id","follow_up_on");--> statement-breakpoint
CREATE INDEX "cases_by_assignee" ON "cases" USING btree ("assignee_id","turn","waiting_since","id","follow_up_on","state","milestone","kind");--> statement-breakpoint
CREATE INDEX "cases_by_milestone" ON "cases" USING btree ("milestone","turn","waiting_since","id","follow_up_on","state","assignee_id","kind");--> statement-breakpoint
CREATE INDEX "cases_by_state" ON "cases" USING btree ("state","turn","waiting_since","id","follow_up_on","assignee_id","kind");--> statement-breakpoint
CREATE INDEX "cases_by_kind" ON "cases" USING btree ("kind","turn","waiting_since","id","follow_up_on");--> statement-breakpoint
CREATE INDEX "cases_by_follow_up" ON "cases" USING btree ("turn","follow_up_on","assignee_id","state","milestone","kind");--> statement-breakpoint
CREATE INDEX "conversation_looks_conversation_id_created_at_index" ON "conversation_looks" USING btree ("conversation_id","created_at");--> statement-breakpoint
CREATE INDEX "conversation_shares_created_at_conversation_id_index" ON "conversation_shares" USING btree ("created_at","conversation_id");--> statement-breakpoint
CREATE INDEX "conversation_shares_member_id_index" ON "conversation_shares" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "conversation_shares_company_id_index" ON "conversation_shares" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "trace_actions_action_started_at_trace_id_index" ON "trace_actions" USING btree ("action","started_at","trace_id");--> statement-breakpoint
CREATE INDEX "trace_reports_started_at_trace_id_index" ON "trace_reports" USING btree ("started_at","trace_id");--> statement-breakpoint
CREATE INDEX "trace_reports_verdict_started_at_trace_id_index" ON "trace_reports" USING btree ("verdict","started_at","trace_id");--> statement-breakpoint
CREATE INDEX "trace_reports_mode_started_at_trace_id_index" ON "trace_reports" USING btree ("mode","started_at","trace_id");--> statement-breakpoint
CREATE INDEX "holders_record_id_index" ON "holders" USING btree ("record_id");--> statement-breakpoint
CREATE UNIQUE INDEX "holdings_record_id_entity_holder_index" ON "holdings" USING btree ("record_id","entity","holder");--> statement-breakpoint
CREATE INDEX "roadmap_details_company_id_index" ON "roadmap_details" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "roadmap_details_business_starts_on_index" ON "roadmap_details" USING btree ("business_starts_on");--> statement-breakpoint
CREATE INDEX "roadmap_marks_company_id_index" ON "roadmap_marks" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "roadmap_marks_notarised_on_index" ON "roadmap_marks" USING btree ("notarised_on");--> statement-breakpoint
CREATE INDEX "roadmap_marks_registered_on_index" ON "roadmap_marks" USING btree ("registered_on");--> statement-breakpoint
CREATE INDEX "letters_company_id_index" ON "letters" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "model_calls_untallied" ON "model_calls" USING btree ("created_at") WHERE not tallied;--> statement-breakpoint
CREATE INDEX "notaries_postcode_name_id_index" ON "notaries" USING btree ("postcode","name","id");--> statement-breakpoint
CREATE INDEX "proposals_case_id_index" ON "proposals" USING btree ("case_id") WHERE case_id is not null;--> statement-breakpoint
CREATE INDEX "deliveries_unsent" ON "deliveries" USING btree ("updated_at","id") WHERE state <> 'sent' and cause is distinct from 'obsolete';--> statement-breakpoint
CREATE INDEX "traces_untallied" ON "traces" USING btree ("created_at") WHERE not tallied;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_companyId_topic_recipientId_unique" UNIQUE("company_id","topic","recipient_id");--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "one_kind" CHECK (num_nonnulls(submission_id, proposal_id, topic) = 1);--> statement-breakpoint
CREATE POLICY "desk_reads" ON "files" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()) and exists (select from submissions handed where handed.company_id = files.company_id
    and handed.files @> jsonb_build_array(jsonb_build_object('fileId', files.id))));--> statement-breakpoint
CREATE POLICY "desk_reads" ON "users" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()) and id in (select user_id from staff));--> statement-breakpoint
CREATE POLICY "tally_reads" ON "model_calls" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (current_setting('prokura.tally', true) = 'on');--> statement-breakpoint
CREATE POLICY "tally_marks" ON "model_calls" AS PERMISSIVE FOR UPDATE TO "prokura_app" USING (current_setting('prokura.tally', true) = 'on');--> statement-breakpoint
CREATE POLICY "desk_rows" ON "notaries" AS PERMISSIVE FOR ALL TO "prokura_app" USING ((select at_desk())) WITH CHECK ((select at_desk()));--> statement-breakpoint
CREATE POLICY "desk_reads" ON "proposals" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()) and case_id is not null);--> statement-breakpoint
CREATE POLICY "desk_reads" ON "deliveries" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "desk_reads" ON "submissions" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()) and handed_over);--> statement-breakpoint
CREATE POLICY "tally_reads" ON "traces" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (current_setting('prokura.tally', true) = 'on');--> statement-breakpoint
CREATE POLICY "tally_marks" ON "traces" AS PERMISSIVE FOR UPDATE TO "prokura_app" USING (current_setting('prokura.tally', true) = 'on');--> statement-breakpoint
CREATE POLICY "desk_reads" ON "case_events" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "company_reads" ON "case_events" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid and kind in ('submitted', 'advanced', 'takenBack', 'returned', 'replied', 'reopened', 'refrozen', 'redirected', 'withdrawn', 'declined'));--> statement-breakpoint
CREATE POLICY "appends" ON "case_events" AS PERMISSIVE FOR INSERT TO "prokura_app" WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid or (select at_desk()));--> statement-breakpoint
CREATE POLICY "company_reads" ON "case_uploads" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "desk_rows" ON "case_uploads" AS PERMISSIVE FOR ALL TO "prokura_app" USING ((select at_desk())) WITH CHECK ((select at_desk()));--> statement-breakpoint
CREATE POLICY "desk_reads" ON "case_words" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "company_rows" ON "cases" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "desk_rows" ON "cases" AS PERMISSIVE FOR ALL TO "prokura_app" USING ((select at_desk())) WITH CHECK ((select at_desk()));--> statement-breakpoint
CREATE POLICY "company_reads" ON "conversation_looks" AS PERMISSIVE FOR SELECT TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "desk_reads" ON "conversation_looks" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()) and exists (select from conversation_shares shared
  where shared.conversation_id = conversation_looks.conversation_id));--> statement-breakpoint
CREATE POLICY "desk_appends" ON "conversation_looks" AS PERMISSIVE FOR INSERT TO "prokura_app" WITH CHECK ((select at_desk()) and staff_id = nullif(current_setting('prokura.user', true), '')::uuid and created_at = now() and exists (select from conversation_shares shared
  where shared.conversation_id = conversation_looks.conversation_id));--> statement-breakpoint
CREATE POLICY "in_own_conversation" ON "conversation_looks" AS RESTRICTIVE FOR ALL TO "prokura_app" USING ((select at_desk()) or exists (select from conversations own where own.id = conversation_id));--> statement-breakpoint
CREATE POLICY "company_rows" ON "conversation_shares" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "desk_reads" ON "conversation_shares" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "in_own_conversation" ON "conversation_shares" AS RESTRICTIVE FOR ALL TO "prokura_app" USING ((select at_desk()) or exists (select from conversations own where own.id = conversation_id));--> statement-breakpoint
CREATE POLICY "desk_reads" ON "health_days" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "tally_writes" ON "health_days" AS PERMISSIVE FOR ALL TO "prokura_app" USING (current_setting('prokura.tally', true) = 'on') WITH CHECK (current_setting('prokura.tally', true) = 'on');--> statement-breakpoint
CREATE POLICY "desk_reads" ON "trace_actions" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "tally_writes" ON "trace_actions" AS PERMISSIVE FOR ALL TO "prokura_app" USING (current_setting('prokura.tally', true) = 'on') WITH CHECK (current_setting('prokura.tally', true) = 'on');--> statement-breakpoint
CREATE POLICY "desk_reads" ON "trace_reports" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "tally_writes" ON "trace_reports" AS PERMISSIVE FOR ALL TO "prokura_app" USING (current_setting('prokura.tally', true) = 'on') WITH CHECK (current_setting('prokura.tally', true) = 'on');--> statement-breakpoint
CREATE POLICY "company_rows" ON "holders" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "holdings" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "roadmap_details" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "company_rows" ON "roadmap_marks" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "desk_reads" ON "staff" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()));--> statement-breakpoint
CREATE POLICY "company_rows" ON "letters" AS PERMISSIVE FOR ALL TO "prokura_app" USING (company_id = nullif(current_setting('prokura.company', true), '')::uuid) WITH CHECK (company_id = nullif(current_setting('prokura.company', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "desk_reads" ON "letters" AS PERMISSIVE FOR SELECT TO "prokura_app" USING ((select at_desk()) and exists (select from deliveries where id = delivery_id and case_id is not null));--> statement-breakpoint
ALTER POLICY "in_own_conversation" ON "conversation_events" TO prokura_app USING ((select at_desk()) or exists (select from conversations own where own.id = conversation_id));