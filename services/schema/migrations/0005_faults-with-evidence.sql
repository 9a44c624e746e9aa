-- The table is derived, and the next start fills it anew.
DELETE FROM "figure_definitions";--> statement-breakpoint
ALTER TABLE "measures" DROP COLUMN "faults";--> statement-breakpoint
ALTER TABLE "measures" ADD COLUMN "faults" jsonb DEFAULT '[]'::jsonb NOT NULL;
