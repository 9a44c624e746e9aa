CREATE TABLE "chat_allowances" (
	"key" text NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"used" integer NOT NULL,
	CONSTRAINT "chat_allowances_key_ends_at_pk" PRIMARY KEY("key","ends_at")
);
--> statement-breakpoint
CREATE TABLE "chat_readings" (
	"turn_id" uuid PRIMARY KEY NOT NULL,
	"reading" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "chat_turns" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"conversation_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"question" text NOT NULL,
	"file_id" uuid,
	"file_name" text,
	"excerpt" text,
	"without_model" boolean NOT NULL,
	"state" text NOT NULL,
	"attempt" integer DEFAULT 1 NOT NULL,
	"answer" jsonb,
	"model" jsonb,
	"reply" text DEFAULT '' NOT NULL,
	"note" jsonb,
	"hold_id" uuid,
	"document_id" uuid,
	CONSTRAINT "chat_turns_number" UNIQUE("conversation_id","number")
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner_id" uuid NOT NULL,
	"institution_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"updated_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "index_reports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"institution_id" uuid NOT NULL,
	"issuer" text NOT NULL,
	"region_code" text NOT NULL,
	"year" smallint NOT NULL,
	"quarter" smallint,
	"title" text NOT NULL,
	"advice" text DEFAULT '' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"state" text DEFAULT 'draft' NOT NULL,
	"content" jsonb,
	"published_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "index_reports_frozen_unless_draft" CHECK (("index_reports"."state" = 'draft') = ("index_reports"."content" is null))
);
--> statement-breakpoint
CREATE TABLE "index_weights" (
	"is_current" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"weights" jsonb NOT NULL,
	"version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "figure_definitions" (
	"version" integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "measure_members" (
	"id" uuid PRIMARY KEY NOT NULL,
	"measure_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "measures" (
	"id" uuid PRIMARY KEY NOT NULL,
	"document_id" uuid,
	"state" text,
	"institution_id" uuid NOT NULL,
	"lineage" uuid[] NOT NULL,
	"region_code" text NOT NULL,
	"level" smallint NOT NULL,
	"received_at" timestamp with time zone NOT NULL,
	"period" integer NOT NULL,
	"stage" text NOT NULL,
	"risk" text,
	"industry" text NOT NULL,
	"source" text NOT NULL,
	"findings" jsonb NOT NULL,
	"is_checked" boolean NOT NULL,
	"faults" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "roll_ups" (
	"institution_id" uuid NOT NULL,
	"period" integer NOT NULL,
	"region_code" text NOT NULL,
	"is_own" boolean NOT NULL,
	"total" json NOT NULL,
	"risk" json NOT NULL,
	"industry" json NOT NULL,
	"source" json NOT NULL,
	"level" json NOT NULL,
	"category" json NOT NULL,
	"standard" json NOT NULL,
	"finding_risk" json NOT NULL,
	CONSTRAINT "roll_ups_institution_id_period_region_code_is_own_pk" PRIMARY KEY("institution_id","period","region_code","is_own")
);
--> statement-breakpoint
CREATE TABLE "exam_attempts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"exam_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"paper" jsonb NOT NULL,
	"total" integer NOT NULL,
	"pass_mark" integer NOT NULL,
	"answers" jsonb NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"ended_at" timestamp with time zone,
	"correct" integer,
	"score" integer,
	CONSTRAINT "exam_attempts_number" UNIQUE("user_id","exam_id","number")
);
--> statement-breakpoint
CREATE TABLE "exam_questions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"offering_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"kind" text NOT NULL,
	"stem" text NOT NULL,
	"options" jsonb NOT NULL,
	"key" jsonb NOT NULL,
	"explanation" text NOT NULL,
	"version" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "exam_rules" (
	"exam_id" uuid PRIMARY KEY NOT NULL,
	"course_id" uuid,
	"minutes" integer NOT NULL,
	"pass_mark" integer NOT NULL,
	"attempts_allowed" integer,
	"questions_drawn" integer
);
--> statement-breakpoint
CREATE TABLE "finished_lessons" (
	"user_id" uuid NOT NULL,
	"lesson_id" uuid NOT NULL,
	"finished_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "finished_lessons_user_id_lesson_id_pk" PRIMARY KEY("user_id","lesson_id")
);
--> statement-breakpoint
CREATE TABLE "learning_assignments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"offering_id" uuid NOT NULL,
	"assigner_id" uuid NOT NULL,
	"institution_id" uuid NOT NULL,
	"includes_beneath" boolean NOT NULL,
	"role" text,
	"due_on" date NOT NULL,
	"reminded_on" date NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lesson_files" (
	"file_id" uuid PRIMARY KEY NOT NULL,
	"lesson_id" uuid NOT NULL,
	"picture_type" text
);
--> statement-breakpoint
CREATE TABLE "lessons" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"offering_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"version" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "offerings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"institution_id" uuid,
	"title" text NOT NULL,
	"summary" text DEFAULT '' NOT NULL,
	"is_published" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "model_checks" (
	"target" text PRIMARY KEY NOT NULL,
	"asked_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"is_checking" boolean DEFAULT true NOT NULL,
	"checked_at" timestamp with time zone,
	"problem" jsonb
);
--> statement-breakpoint
CREATE TABLE "model_readings" (
	"document_id" uuid PRIMARY KEY NOT NULL,
	"asked_by_id" uuid NOT NULL,
	"model_name" text NOT NULL,
	"host" text NOT NULL,
	"hold_id" uuid,
	"attempt" integer DEFAULT 0 NOT NULL,
	"state" text NOT NULL,
	"cause" jsonb,
	"basis" text,
	"segments" integer DEFAULT 0 NOT NULL,
	"discarded" integer DEFAULT 0 NOT NULL,
	"ended_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "read_segments" (
	"document_id" uuid NOT NULL,
	"index" integer NOT NULL,
	"opinion" jsonb NOT NULL,
	CONSTRAINT "read_segments_document_id_index_pk" PRIMARY KEY("document_id","index")
);
--> statement-breakpoint
CREATE TABLE "news" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"state" text DEFAULT 'draft' NOT NULL,
	"published_at" timestamp with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "visit_days" (
	"day" date PRIMARY KEY NOT NULL,
	"visits" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "quota_holds" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "return_steps" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"return_id" uuid NOT NULL,
	"step" text NOT NULL,
	"author_id" uuid NOT NULL,
	"text" text DEFAULT '' NOT NULL,
	"at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "return_tasks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"issuer_id" uuid NOT NULL,
	"issued_by_id" uuid NOT NULL,
	"title" text NOT NULL,
	"note" text NOT NULL,
	"year" smallint NOT NULL,
	"quarter" smallint NOT NULL,
	"due_on" date NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"reminded_on" date,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "unit_returns" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"task_id" uuid NOT NULL,
	"unit_id" uuid NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"due_again_on" date,
	"working" jsonb,
	"saved_by_id" uuid,
	"saved_at" timestamp with time zone,
	"filed" jsonb,
	"submitted_at" timestamp with time zone,
	"chased_on" date,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "unit_returns_one_per_task" UNIQUE("task_id","unit_id")
);
--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "model_gaps" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "findings" ADD COLUMN "doubt" text;--> statement-breakpoint
ALTER TABLE "findings" ADD COLUMN "decided_in_id" uuid;--> statement-breakpoint
ALTER TABLE "work_orders" ADD COLUMN "document_stage" text;--> statement-breakpoint
ALTER TABLE "chat_readings" ADD CONSTRAINT "chat_readings_turn_id_chat_turns_id_fk" FOREIGN KEY ("turn_id") REFERENCES "public"."chat_turns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_turns" ADD CONSTRAINT "chat_turns_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_turns" ADD CONSTRAINT "chat_turns_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_turns" ADD CONSTRAINT "chat_turns_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "index_reports" ADD CONSTRAINT "index_reports_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "index_reports" ADD CONSTRAINT "index_reports_region_code_regions_code_fk" FOREIGN KEY ("region_code") REFERENCES "public"."regions"("code") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "measure_members" ADD CONSTRAINT "measure_members_measure_id_measures_id_fk" FOREIGN KEY ("measure_id") REFERENCES "public"."measures"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_attempts" ADD CONSTRAINT "exam_attempts_exam_id_offerings_id_fk" FOREIGN KEY ("exam_id") REFERENCES "public"."offerings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_attempts" ADD CONSTRAINT "exam_attempts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_questions" ADD CONSTRAINT "exam_questions_offering_id_offerings_id_fk" FOREIGN KEY ("offering_id") REFERENCES "public"."offerings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_rules" ADD CONSTRAINT "exam_rules_exam_id_offerings_id_fk" FOREIGN KEY ("exam_id") REFERENCES "public"."offerings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_rules" ADD CONSTRAINT "exam_rules_course_id_offerings_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."offerings"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finished_lessons" ADD CONSTRAINT "finished_lessons_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finished_lessons" ADD CONSTRAINT "finished_lessons_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "learning_assignments" ADD CONSTRAINT "learning_assignments_offering_id_offerings_id_fk" FOREIGN KEY ("offering_id") REFERENCES "public"."offerings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "learning_assignments" ADD CONSTRAINT "learning_assignments_assigner_id_institutions_id_fk" FOREIGN KEY ("assigner_id") REFERENCES "public"."institutions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "learning_assignments" ADD CONSTRAINT "learning_assignments_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_files" ADD CONSTRAINT "lesson_files_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_files" ADD CONSTRAINT "lesson_files_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_offering_id_offerings_id_fk" FOREIGN KEY ("offering_id") REFERENCES "public"."offerings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offerings" ADD CONSTRAINT "offerings_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "model_readings" ADD CONSTRAINT "model_readings_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "model_readings" ADD CONSTRAINT "model_readings_asked_by_id_users_id_fk" FOREIGN KEY ("asked_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "read_segments" ADD CONSTRAINT "read_segments_document_id_model_readings_document_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."model_readings"("document_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quota_holds" ADD CONSTRAINT "quota_holds_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_steps" ADD CONSTRAINT "return_steps_return_id_unit_returns_id_fk" FOREIGN KEY ("return_id") REFERENCES "public"."unit_returns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_steps" ADD CONSTRAINT "return_steps_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_tasks" ADD CONSTRAINT "return_tasks_issuer_id_institutions_id_fk" FOREIGN KEY ("issuer_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_tasks" ADD CONSTRAINT "return_tasks_issued_by_id_users_id_fk" FOREIGN KEY ("issued_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unit_returns" ADD CONSTRAINT "unit_returns_task_id_return_tasks_id_fk" FOREIGN KEY ("task_id") REFERENCES "public"."return_tasks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unit_returns" ADD CONSTRAINT "unit_returns_unit_id_institutions_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unit_returns" ADD CONSTRAINT "unit_returns_saved_by_id_users_id_fk" FOREIGN KEY ("saved_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "chat_turns_document" ON "chat_turns" USING btree ("document_id");--> statement-breakpoint
CREATE INDEX "chat_turns_file" ON "chat_turns" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "conversations_owner" ON "conversations" USING btree ("owner_id","kind","updated_at");--> statement-breakpoint
CREATE INDEX "index_reports_region" ON "index_reports" USING btree ("region_code","year");--> statement-breakpoint
CREATE INDEX "measure_members_measure" ON "measure_members" USING btree ("measure_id");--> statement-breakpoint
CREATE INDEX "measures_period" ON "measures" USING btree ("period","received_at","id");--> statement-breakpoint
CREATE INDEX "measures_institution" ON "measures" USING btree ("institution_id");--> statement-breakpoint
CREATE UNIQUE INDEX "exam_attempts_open" ON "exam_attempts" USING btree ("user_id","exam_id") WHERE "exam_attempts"."ended_at" is null;--> statement-breakpoint
CREATE INDEX "exam_questions_offering" ON "exam_questions" USING btree ("offering_id","position");--> statement-breakpoint
CREATE INDEX "learning_assignments_offering" ON "learning_assignments" USING btree ("offering_id");--> statement-breakpoint
CREATE INDEX "lesson_files_lesson" ON "lesson_files" USING btree ("lesson_id");--> statement-breakpoint
CREATE INDEX "lessons_offering" ON "lessons" USING btree ("offering_id","position");--> statement-breakpoint
CREATE INDEX "offerings_institution" ON "offerings" USING btree ("institution_id");--> statement-breakpoint
CREATE INDEX "quota_holds_user" ON "quota_holds" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "return_steps_return" ON "return_steps" USING btree ("return_id","at");--> statement-breakpoint
CREATE INDEX "return_tasks_issuer" ON "return_tasks" USING btree ("issuer_id","created_at");--> statement-breakpoint
CREATE INDEX "unit_returns_unit" ON "unit_returns" USING btree ("unit_id");