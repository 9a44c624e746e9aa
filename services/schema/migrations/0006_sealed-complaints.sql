ALTER TABLE "work_orders" DROP CONSTRAINT "work_orders_document_id_documents_id_fk";
--> statement-breakpoint
ALTER TABLE "documents" ADD COLUMN "seal" text;--> statement-breakpoint
ALTER TABLE "work_order_entries" ADD COLUMN "kept_revision" jsonb;--> statement-breakpoint
ALTER TABLE "work_orders" ADD CONSTRAINT "work_orders_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- An issuer's documents that have the bytes of a complaint's document or attachment are sealed, with their other
-- versions and the spot checks' copies of them.
WITH found AS (
  SELECT d.series_id, max(CASE WHEN o.unit_id = o.issuer_id THEN 'owner' ELSE 'institution' END) AS seal
  FROM work_orders o
  JOIN work_order_entries e ON e.order_id = o.id
  LEFT JOIN work_order_attachments a ON a.entry_id = e.id AND a.is_withheld
  LEFT JOIN documents subject ON subject.id = o.document_id AND subject.institution_id = o.issuer_id AND e.kind = 'issued'
  JOIN files given ON given.id IN (a.file_id, subject.file_id)
  JOIN files same ON same.hash = given.hash
  JOIN documents d ON d.file_id = same.id
  LEFT JOIN task_items item ON item.document_id = d.id
  LEFT JOIN documents original ON original.id = item.original_id
  WHERE o.source = 'complaint' AND o.issuer_id IN (d.institution_id, original.institution_id)
    AND (o.unit_id <> o.issuer_id OR d.owner_id IN (o.owner_id, e.author_id))
  GROUP BY d.series_id)
UPDATE documents SET seal = found.seal FROM found WHERE documents.series_id = found.series_id;
--> statement-breakpoint
-- Only an order's owner keeps a sealed document, or a complaint's document that is not the unit's own.
DELETE FROM grants g USING work_orders o, documents d
WHERE g.reason = 'work-order' AND o.id = g.cause_id AND d.id = g.document_id AND d.id = o.document_id
  AND g.user_id IS DISTINCT FROM o.owner_id
  AND (d.seal IS NOT NULL OR o.source = 'complaint' AND (d.institution_id <> o.unit_id OR o.unit_id = o.issuer_id));
--> statement-breakpoint
UPDATE grants g SET may_decide = false FROM work_orders o LEFT JOIN documents d ON d.id = o.document_id
WHERE g.reason = 'work-order' AND o.id = g.cause_id AND (o.source = 'complaint' OR d.seal IS NOT NULL);
--> statement-breakpoint
-- These named a sealed document to readers who may no longer see it.
DELETE FROM messages m USING documents d
WHERE d.id = m.document_id AND d.seal IS NOT NULL AND m.what ->> 'key' = 'message.flagged' AND m.user_id <> d.owner_id;
--> statement-breakpoint
-- The remark on a complaint's new owner or deadline becomes an internal note.
INSERT INTO work_order_entries (order_id, kind, audience, author_id, text, at)
SELECT e.order_id, 'note', 'issuer', e.author_id, e.text, e.at + interval '1 microsecond'
FROM work_order_entries e JOIN work_orders o ON o.id = e.order_id
WHERE o.source = 'complaint' AND e.kind = 'changed' AND e.text <> '';
--> statement-breakpoint
UPDATE work_order_entries e SET text = '' FROM work_orders o
WHERE o.id = e.order_id AND o.source = 'complaint' AND e.kind = 'changed';
--> statement-breakpoint
-- A return's ledger row that was filled in from a sealed document is named as the unit's work order is.
CREATE FUNCTION without_sealed_names(content jsonb, unit uuid) RETURNS jsonb LANGUAGE sql AS $$
  SELECT jsonb_set(content, '{ledger}', coalesce(jsonb_agg(
    entry || coalesce((
      SELECT jsonb_build_object('title', o.title, 'number', '')
      FROM documents counted
      JOIN documents d ON d.series_id = counted.series_id AND d.seal IS NOT NULL AND d.title = entry ->> 'title'
      JOIN documents ordered ON ordered.series_id = d.series_id
      JOIN work_orders o ON o.document_id = ordered.id AND o.unit_id = unit
      WHERE counted.id::text = entry ->> 'id' ORDER BY o.created_at DESC LIMIT 1), '{}')
    ORDER BY place), '[]'))
  FROM jsonb_array_elements(content -> 'ledger') WITH ORDINALITY AS ledger (entry, place)
$$;
--> statement-breakpoint
UPDATE unit_returns
SET working = without_sealed_names(working, unit_id), filed = without_sealed_names(filed, unit_id)
WHERE unit_id IN (SELECT o.unit_id FROM work_orders o JOIN documents d ON d.id = o.document_id WHERE d.seal IS NOT NULL);
--> statement-breakpoint
DROP FUNCTION without_sealed_names;
