CREATE TABLE "clause_edits" (
	"document_id" uuid NOT NULL,
	"start" integer NOT NULL,
	"original" text NOT NULL,
	"wording" text NOT NULL,
	"flags" jsonb,
	CONSTRAINT "clause_edits_document_id_start_pk" PRIMARY KEY("document_id","start")
);
--> statement-breakpoint
CREATE TABLE "finding_answers" (
	"document_id" uuid NOT NULL,
	"key" text NOT NULL,
	"reason" text,
	CONSTRAINT "finding_answers_document_id_key_pk" PRIMARY KEY("document_id","key")
);
--> statement-breakpoint
CREATE TABLE "mended_versions" (
	"document_id" uuid PRIMARY KEY NOT NULL,
	"original_id" uuid,
	"rows" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "mended_versions_original" UNIQUE("original_id")
);
--> statement-breakpoint
ALTER TABLE "clause_edits" ADD CONSTRAINT "clause_edits_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finding_answers" ADD CONSTRAINT "finding_answers_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mended_versions" ADD CONSTRAINT "mended_versions_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mended_versions" ADD CONSTRAINT "mended_versions_original_id_documents_id_fk" FOREIGN KEY ("original_id") REFERENCES "public"."documents"("id") ON DELETE set null ON UPDATE no action;