import { bigint, boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { type Anchor, AUDIT_KINDS, type ChainFault } from "#contract/common/audit-writer/values.ts";
import type { Notice } from "#contract/notices.ts";
import { moment, momentOfInsert } from "#schema/columns.ts";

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

/** Written with each entry, and removed when it is sealed. An entry that is neither here nor sealed was slipped in. */
export const auditUnsealed = pgTable("audit_unsealed", { entryId: bigint({ mode: "number" }).primaryKey() });

/** The hash chain. Its order is that of sealing, since ids have gaps and commit out of order. The same trigger guards it. */
export const auditSeals = pgTable(
  "audit_seals",
  {
    position: bigint({ mode: "number" }).primaryKey(),
    entryId: bigint({ mode: "number" }).notNull(),
    hash: text().notNull(),
  },
  (table) => [index("audit_seals_entry").on(table.entryId)],
);

/** One row: where the chain ends, and what its last check found. */
export const auditChain = pgTable("audit_chain", {
  id: boolean().primaryKey().default(true),
  head: jsonb().$type<Anchor>(),
  checkedAt: moment(),
  faults: integer().notNull().default(0),
  firstFault: jsonb().$type<ChainFault>(),
  /** A head that a running process remembered and the chain no longer had. It is kept so that a restart does not forget it. */
  lostAnchor: jsonb().$type<Anchor>(),
});
