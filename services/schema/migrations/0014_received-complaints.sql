CREATE TABLE "complaint_files" (
	"file_id" uuid PRIMARY KEY NOT NULL,
	"complaint_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "complaint_receiver" (
	"institution_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "complaint_steps" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"complaint_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"author_id" uuid,
	"text" text DEFAULT '' NOT NULL,
	"complete_by" date,
	"ground" text,
	"at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "received_complaints" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"institution_id" uuid NOT NULL,
	"recorder_id" uuid,
	"code_digest" text NOT NULL,
	"subject" text NOT NULL,
	"wording" text NOT NULL,
	"complainant" text NOT NULL,
	"contact" text NOT NULL,
	"received_on" date NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"complete_by" date,
	"completed_on" date,
	"order_id" uuid,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "received_complaints_code" UNIQUE("code_digest")
);
--> statement-breakpoint
ALTER TABLE "files" ALTER COLUMN "uploader_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "work_order_entries" ADD COLUMN "official" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "complaint_files" ADD CONSTRAINT "complaint_files_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaint_files" ADD CONSTRAINT "complaint_files_complaint_id_received_complaints_id_fk" FOREIGN KEY ("complaint_id") REFERENCES "public"."received_complaints"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaint_receiver" ADD CONSTRAINT "complaint_receiver_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaint_steps" ADD CONSTRAINT "complaint_steps_complaint_id_received_complaints_id_fk" FOREIGN KEY ("complaint_id") REFERENCES "public"."received_complaints"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "complaint_steps" ADD CONSTRAINT "complaint_steps_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "received_complaints" ADD CONSTRAINT "received_complaints_institution_id_institutions_id_fk" FOREIGN KEY ("institution_id") REFERENCES "public"."institutions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "received_complaints" ADD CONSTRAINT "received_complaints_recorder_id_users_id_fk" FOREIGN KEY ("recorder_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "received_complaints" ADD CONSTRAINT "received_complaints_order_id_work_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."work_orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "complaint_files_complaint" ON "complaint_files" USING btree ("complaint_id");--> statement-breakpoint
CREATE INDEX "complaint_steps_complaint" ON "complaint_steps" USING btree ("complaint_id");--> statement-breakpoint
CREATE INDEX "received_complaints_institution" ON "received_complaints" USING btree ("institution_id","state");