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
CREATE TABLE "quota_holds" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"lease_until" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "model_gaps" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "findings" ADD COLUMN "doubt" text;--> statement-breakpoint
ALTER TABLE "findings" ADD COLUMN "decided_in_id" uuid;--> statement-breakpoint
ALTER TABLE "work_orders" ADD COLUMN "document_stage" text;--> statement-breakpoint
ALTER TABLE "index_reports" ADD CONSTRAINT "index_reports_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "index_reports" ADD CONSTRAINT "index_reports_region_code_regions_code_fk" FOREIGN KEY ("region_code") REFERENCES "public"."regions"("code") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "measure_members" ADD CONSTRAINT "measure_members_measure_id_measures_id_fk" FOREIGN KEY ("measure_id") REFERENCES "public"."measures"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "model_readings" ADD CONSTRAINT "model_readings_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "model_readings" ADD CONSTRAINT "model_readings_asked_by_id_users_id_fk" FOREIGN KEY ("asked_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "read_segments" ADD CONSTRAINT "read_segments_document_id_model_readings_document_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."model_readings"("document_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quota_holds" ADD CONSTRAINT "quota_holds_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "index_reports_region" ON "index_reports" USING btree ("region_code","year");--> statement-breakpoint
CREATE INDEX "measure_members_measure" ON "measure_members" USING btree ("measure_id");--> statement-breakpoint
CREATE INDEX "measures_period" ON "measures" USING btree ("period");--> statement-breakpoint
CREATE INDEX "measures_institution" ON "measures" USING btree ("institution_id");--> statement-breakpoint
CREATE INDEX "quota_holds_user" ON "quota_holds" USING btree ("user_id");