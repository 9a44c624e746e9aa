CREATE TABLE "form_posts" (
	"page" text PRIMARY KEY NOT NULL,
	"content" text NOT NULL,
	"has_ended" boolean DEFAULT false NOT NULL,
	"is_page" boolean DEFAULT false NOT NULL,
	"response" text,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE INDEX "form_posts_age" ON "form_posts" USING btree ("created_at");