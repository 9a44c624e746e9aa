CREATE TABLE "exemptions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"institution_id" uuid NOT NULL,
	"clause_id" text NOT NULL,
	"standard" text NOT NULL,
	"finding_id" uuid,
	"reason" text NOT NULL,
	"approved_by_id" uuid NOT NULL,
	"approved_by" text NOT NULL,
	"approved_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"withdrawn_by" text,
	"withdrawn_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "local_rules" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"institution_id" uuid NOT NULL,
	"name" text NOT NULL,
	"words" text[] NOT NULL,
	"excuses" text[] NOT NULL,
	"standard" text NOT NULL,
	"risk" text NOT NULL,
	"advice" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"changed_by" text NOT NULL,
	"changed_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "finding_history" ADD COLUMN "exemption_id" uuid;--> statement-breakpoint
ALTER TABLE "exemptions" ADD CONSTRAINT "exemptions_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exemptions" ADD CONSTRAINT "exemptions_finding_id_findings_id_fk" FOREIGN KEY ("finding_id") REFERENCES "public"."findings"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exemptions" ADD CONSTRAINT "exemptions_approved_by_id_users_id_fk" FOREIGN KEY ("approved_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "local_rules" ADD CONSTRAINT "local_rules_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "exemptions_in_force" ON "exemptions" USING btree ("clause_id","institution_id") WHERE "exemptions"."withdrawn_at" is null;--> statement-breakpoint
CREATE INDEX "exemptions_institution" ON "exemptions" USING btree ("institution_id");--> statement-breakpoint
CREATE INDEX "exemptions_finding" ON "exemptions" USING btree ("finding_id");--> statement-breakpoint
CREATE INDEX "local_rules_institution" ON "local_rules" USING btree ("institution_id");--> statement-breakpoint
CREATE INDEX "finding_history_exemption" ON "finding_history" USING btree ("exemption_id") WHERE "finding_history"."exemption_id" is not null;--> statement-breakpoint
CREATE INDEX "findings_decided_clause" ON "findings" USING btree (md5("standard" || ' ' || regexp_replace(normalize("quote", nfkc), '\s|[.\u003b。]+$', '', 'g')),"decided_in_id","decided_at") WHERE "findings"."decided_at" is not null;