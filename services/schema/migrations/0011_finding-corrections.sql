ALTER TABLE "finding_history" ADD COLUMN "correction" jsonb;--> statement-breakpoint
ALTER TABLE "findings" ADD COLUMN "raised_as" jsonb;