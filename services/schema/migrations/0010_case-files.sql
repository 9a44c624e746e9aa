CREATE TABLE "holiday_years" (
	"year" integer PRIMARY KEY NOT NULL,
	"days_off" jsonb NOT NULL,
	"workdays" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "case_files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"series_id" uuid NOT NULL,
	"reviewer_id" uuid NOT NULL,
	"receipt_number" text NOT NULL,
	"opened_on" date NOT NULL,
	"handler_id" uuid,
	"paper_drafter" text,
	"paper_drafter_id" uuid,
	CONSTRAINT "case_files_series" UNIQUE("series_id","reviewer_id"),
	CONSTRAINT "case_files_number" UNIQUE("reviewer_id","receipt_number")
);
--> statement-breakpoint
CREATE TABLE "case_steps" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"submission_id" uuid NOT NULL,
	"what" jsonb NOT NULL,
	"text" text,
	"user_name" text NOT NULL,
	"at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "submission_attachments" (
	"file_id" uuid PRIMARY KEY NOT NULL,
	"submission_id" uuid NOT NULL,
	"kind" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "case_id" uuid;--> statement-breakpoint
-- What one institution received of one text becomes a case, numbered in the order of arrival. Its handler is whoever
-- answered last. No deadline is made up for it.
INSERT INTO case_files (series_id, reviewer_id, receipt_number, opened_on, handler_id)
SELECT series_id, reviewer_id,
  to_char(opened_at, 'YYYY') || '-' || lpad(serial::text, greatest(4, length(serial::text)), '0'), opened_at::date, handler_id
FROM (
  SELECT *, row_number() OVER (PARTITION BY reviewer_id, to_char(opened_at, 'YYYY') ORDER BY opened_at, series_id) AS serial
  FROM (
    SELECT d.series_id, s.reviewer_id, (min(s.submitted_at) AT TIME ZONE 'UTC') + interval '8 hours' AS opened_at,
      (array_agg(s.ended_by_id ORDER BY s.ended_at DESC) FILTER (WHERE s.status IN ('returned', 'concluded')))[1] AS handler_id
    FROM submissions s JOIN documents d ON d.id = s.document_id
    GROUP BY d.series_id, s.reviewer_id
  ) grouped
) numbered;--> statement-breakpoint
UPDATE submissions s SET case_id = c.id
FROM documents d JOIN case_files c USING (series_id)
WHERE d.id = s.document_id AND c.reviewer_id = s.reviewer_id;--> statement-breakpoint
-- Only one version of a case awaits review, so one that a later submission overtook counts as withdrawn by it. The
-- reviewers still see it.
WITH overtaken AS (
  UPDATE submissions s SET status = 'withdrawn', ended_at = later.submitted_at, ended_by_id = later.submitted_by_id
  FROM (
    SELECT id, lead(submitted_at) OVER sent AS submitted_at, lead(submitted_by_id) OVER sent AS submitted_by_id
    FROM submissions WHERE status <> 'withdrawn' WINDOW sent AS (PARTITION BY case_id ORDER BY submitted_at)
  ) later
  WHERE later.id = s.id AND s.status = 'awaiting' AND later.submitted_at IS NOT NULL
  RETURNING s.id
)
UPDATE grants SET may_decide = false WHERE reason = 'submission' AND cause_id IN (SELECT id FROM overtaken);--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "received_on" date;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "due_on" date;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "lacking" text[];--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "reply_by" date;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "stopped_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "case_files" ADD CONSTRAINT "case_files_reviewer_id_institutions_id_fk" FOREIGN KEY ("reviewer_id") REFERENCES "public"."institutions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_files" ADD CONSTRAINT "case_files_handler_id_users_id_fk" FOREIGN KEY ("handler_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_files" ADD CONSTRAINT "case_files_paper_drafter_id_institutions_id_fk" FOREIGN KEY ("paper_drafter_id") REFERENCES "public"."institutions"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_steps" ADD CONSTRAINT "case_steps_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submission_attachments" ADD CONSTRAINT "submission_attachments_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submission_attachments" ADD CONSTRAINT "submission_attachments_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "case_steps_submission" ON "case_steps" USING btree ("submission_id");--> statement-breakpoint
CREATE INDEX "submission_attachments_submission" ON "submission_attachments" USING btree ("submission_id");--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_case_id_case_files_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."case_files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "submissions_case" ON "submissions" USING btree ("case_id");--> statement-breakpoint
ALTER TABLE "submissions" ALTER COLUMN "case_id" SET NOT NULL;
