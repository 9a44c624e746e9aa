CREATE TABLE "conclusions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"document_id" uuid NOT NULL,
	"institution_id" uuid NOT NULL,
	"conclusion" text NOT NULL,
	"review" jsonb NOT NULL,
	"reached_by_id" uuid NOT NULL,
	"reached_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "conclusions_one_per_institution" UNIQUE("document_id","institution_id")
);
--> statement-breakpoint
CREATE TABLE "review_forms" (
	"conclusion_id" uuid PRIMARY KEY NOT NULL,
	"paper" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finding_history" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"finding_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"act" text NOT NULL,
	"reason" text,
	"user_id" uuid NOT NULL,
	"user_name" text NOT NULL,
	"institution_id" uuid NOT NULL,
	"institution_name" text NOT NULL,
	"is_reviewers" boolean NOT NULL,
	"from_revision" integer,
	"at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "finding_history_order" UNIQUE("finding_id","position")
);
--> statement-breakpoint
ALTER TABLE "conclusions" ADD CONSTRAINT "conclusions_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conclusions" ADD CONSTRAINT "conclusions_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conclusions" ADD CONSTRAINT "conclusions_reached_by_id_users_id_fk" FOREIGN KEY ("reached_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_forms" ADD CONSTRAINT "review_forms_conclusion_id_conclusions_id_fk" FOREIGN KEY ("conclusion_id") REFERENCES "public"."conclusions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finding_history" ADD CONSTRAINT "finding_history_finding_id_findings_id_fk" FOREIGN KEY ("finding_id") REFERENCES "public"."findings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finding_history" ADD CONSTRAINT "finding_history_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- Each standing decision begins its finding's history. It is the reviewers' if a submission of that text went to its
-- maker's institution, and, where an office reviews itself, if its maker was a reviewer who could have answered it.
INSERT INTO finding_history
  (finding_id, position, act, reason, user_id, user_name, institution_id, institution_name, is_reviewers, from_revision, at)
SELECT f.id, 1, f.decision, f.rejection, u.id, u.display_name, i.id, i.name,
  EXISTS (
    SELECT FROM submissions s JOIN documents sent ON sent.id = s.document_id
    WHERE sent.series_id = d.series_id AND s.reviewer_id = i.id AND (
      i.id <> d.institution_id
      OR u.id NOT IN (sent.owner_id, s.submitted_by_id) AND u.roles && '{reviewer,administrator}'
        AND f.decided_at BETWEEN s.submitted_at AND coalesce(s.ended_at, 'infinity'))),
  (SELECT min(earlier.revision) FROM documents earlier JOIN findings source ON source.document_id = earlier.id
    WHERE earlier.series_id = d.series_id AND earlier.revision < d.revision
      AND source.decided_at = f.decided_at AND source.decided_by_id = f.decided_by_id),
  coalesce(f.decided_at, d.created_at)
FROM findings f
JOIN documents d ON d.id = f.document_id
JOIN users u ON u.id = coalesce(f.decided_by_id, d.owner_id)
JOIN institutions i ON i.id = coalesce((SELECT id FROM institutions WHERE id = f.decided_in_id), u.institution_id)
WHERE f.decision <> 'suspected';
--> statement-breakpoint
-- A colleague's revision goes to the owner of the first version. The colleague may see all files, and loses nothing.
UPDATE documents later SET owner_id = original.owner_id
FROM documents original, users colleague
WHERE original.series_id = later.series_id AND original.institution_id = later.institution_id
  AND original.revision = (SELECT min(revision) FROM documents WHERE series_id = later.series_id)
  AND colleague.id = later.owner_id AND colleague.file_permission = 2 AND original.owner_id <> later.owner_id;
