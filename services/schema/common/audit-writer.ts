import { bigint, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { AUDIT_KINDS } from "#contract/common/audit-writer/values.ts";
import type { Notice } from "#contract/notices.ts";
import { momentOfInsert } from "#schema/columns.ts";

/** A trigger refuses every change and deletion. There are no foreign keys, so that an entry outlives what it names. */
export const auditEntries = pgTable(
  "audit_entries",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    at: momentOfInsert(),
    kind: text({ enum: AUDIT_KINDS }).notNull(),
    what: jsonb().$type<Notice>().notNull(),
    /** The portal's address of what was acted on. */
    link: text(),
    /** Whose log this is in. Null for what belongs to nobody, such as a sign-in under an unknown name. */
    institutionId: uuid(),
    userId: uuid(),
    userName: text().notNull(),
    address: text().notNull(),
  },
  (table) => [index("audit_entries_institution").on(table.institutionId, table.at)],
);
