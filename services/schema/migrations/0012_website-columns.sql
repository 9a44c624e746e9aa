CREATE TABLE "site_columns" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"institution_id" uuid NOT NULL,
	"owner_id" uuid NOT NULL,
	"unit_id" uuid NOT NULL,
	"address" text NOT NULL,
	"host" text NOT NULL,
	"name" text NOT NULL,
	"preview" jsonb,
	"registered_at" timestamp with time zone,
	"schedule" text DEFAULT 'off' NOT NULL,
	"due_at" timestamp with time zone,
	"round" integer DEFAULT 0 NOT NULL,
	"phase" text,
	"step" integer DEFAULT 0 NOT NULL,
	"problems" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"finished_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_notice_versions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"notice_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"document_id" uuid,
	"attachments" jsonb NOT NULL,
	"fetched_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_notices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"column_id" uuid NOT NULL,
	"unit_id" uuid NOT NULL,
	"address" text NOT NULL,
	"title" text NOT NULL,
	"number" text,
	"issuer" text,
	"issued_on" date,
	"is_listed" boolean DEFAULT true NOT NULL,
	"is_repealed_in_list" boolean DEFAULT false NOT NULL,
	"is_repealed_on_page" boolean DEFAULT false NOT NULL,
	"repealed_at" timestamp with time zone,
	"vanished_at" timestamp with time zone,
	"trace" jsonb,
	"checked_in_round" integer DEFAULT 0 NOT NULL,
	"checked_at" timestamp with time zone,
	"problem" jsonb,
	"document_id" uuid,
	"excerpt" text,
	"is_taken_back" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "site_notices_address" UNIQUE("unit_id","address")
);
--> statement-breakpoint
ALTER TABLE "site_columns" ADD CONSTRAINT "site_columns_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_columns" ADD CONSTRAINT "site_columns_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_columns" ADD CONSTRAINT "site_columns_unit_id_institutions_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_notice_versions" ADD CONSTRAINT "site_notice_versions_notice_id_site_notices_id_fk" FOREIGN KEY ("notice_id") REFERENCES "public"."site_notices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_notice_versions" ADD CONSTRAINT "site_notice_versions_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_notice_versions" ADD CONSTRAINT "site_notice_versions_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_notices" ADD CONSTRAINT "site_notices_column_id_site_columns_id_fk" FOREIGN KEY ("column_id") REFERENCES "public"."site_columns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_notices" ADD CONSTRAINT "site_notices_unit_id_institutions_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_notices" ADD CONSTRAINT "site_notices_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "site_columns_institution" ON "site_columns" USING btree ("institution_id","created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "site_columns_address" ON "site_columns" USING btree ("unit_id","address") WHERE "site_columns"."registered_at" is not null;--> statement-breakpoint
CREATE INDEX "site_notice_versions_notice" ON "site_notice_versions" USING btree ("notice_id","fetched_at");--> statement-breakpoint
CREATE INDEX "site_notice_versions_document" ON "site_notice_versions" USING btree ("document_id");--> statement-breakpoint
CREATE INDEX "site_notice_versions_file" ON "site_notice_versions" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "site_notices_column" ON "site_notices" USING btree ("column_id","checked_in_round");--> statement-breakpoint
CREATE INDEX "site_notices_document" ON "site_notices" USING btree ("document_id");--> statement-breakpoint
CREATE INDEX "findings_high_undecided" ON "findings" USING btree ("document_id") WHERE "findings"."risk" = 'high' and "findings"."decision" = 'suspected';