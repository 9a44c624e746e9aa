ALTER TABLE "statute_articles" ADD COLUMN "insertion" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE TABLE "approvals" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"document_id" uuid NOT NULL,
	"institution_id" uuid NOT NULL,
	"content" jsonb NOT NULL,
	"conclusion" text NOT NULL,
	"grounds" text NOT NULL,
	"status" text DEFAULT 'waiting' NOT NULL,
	"step" text DEFAULT 'check' NOT NULL,
	"opinions" jsonb NOT NULL,
	"letter_id" uuid,
	"started_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);--> statement-breakpoint
CREATE TABLE "letter_settings" (
	"institution_id" uuid PRIMARY KEY NOT NULL,
	"path" jsonb,
	"wording" jsonb NOT NULL,
	"version" integer NOT NULL
);--> statement-breakpoint
ALTER TABLE "conclusions" DROP CONSTRAINT "conclusions_one_per_institution";--> statement-breakpoint
ALTER TABLE "issued_letters" DROP CONSTRAINT "issued_letters_one_per_institution";--> statement-breakpoint
ALTER TABLE "statute_articles" DROP CONSTRAINT "statute_articles_statute_id_number_pk";--> statement-breakpoint
ALTER TABLE "statute_articles" ADD CONSTRAINT "statute_articles_place" PRIMARY KEY("statute_id","number","insertion");--> statement-breakpoint
ALTER TABLE "conclusions" ADD COLUMN "opinions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "conclusions" ADD COLUMN "voided" jsonb;--> statement-breakpoint
ALTER TABLE "issued_letters" ADD COLUMN "paper" jsonb;--> statement-breakpoint
ALTER TABLE "issued_letters" ADD COLUMN "slip" jsonb;--> statement-breakpoint
ALTER TABLE "issued_letters" ADD COLUMN "opinions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "issued_letters" ADD COLUMN "voided" jsonb;--> statement-breakpoint
ALTER TABLE "letters" ADD COLUMN "contact" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "letters" ADD COLUMN "reply_by" date;--> statement-breakpoint
ALTER TABLE "letters" ADD COLUMN "copy_to" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "letters" ADD COLUMN "annex" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_letter_id_issued_letters_id_fk" FOREIGN KEY ("letter_id") REFERENCES "public"."issued_letters"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letter_settings" ADD CONSTRAINT "letter_settings_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "approvals_document" ON "approvals" USING btree ("document_id");--> statement-breakpoint
CREATE INDEX "approvals_open" ON "approvals" USING btree ("institution_id") WHERE letter_id is null;--> statement-breakpoint
CREATE UNIQUE INDEX "approvals_one_waiting" ON "approvals" USING btree ("document_id","institution_id") WHERE status = 'waiting';--> statement-breakpoint
CREATE INDEX "conclusions_document" ON "conclusions" USING btree ("document_id");--> statement-breakpoint
CREATE UNIQUE INDEX "conclusions_one_standing" ON "conclusions" USING btree ("document_id","institution_id") WHERE voided is null;--> statement-breakpoint
CREATE INDEX "issued_letters_document" ON "issued_letters" USING btree ("document_id");--> statement-breakpoint
CREATE UNIQUE INDEX "issued_letters_one_standing" ON "issued_letters" USING btree ("document_id","institution_id") WHERE voided is null;
