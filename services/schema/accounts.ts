import { sql } from "drizzle-orm";
import { type AnyPgColumn, index, pgTable, smallint, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { type FilePermission, type GovernmentLevel, ROLES } from "#contract/values/people.ts";
import { momentOfInsert, primaryId } from "./columns.ts";

export const institutions = pgTable(
  "institutions",
  {
    id: primaryId(),
    parentId: uuid().references((): AnyPgColumn => institutions.id),
    /** The ids from the root down to this one, so that "at or beneath" is one indexed test. */
    lineage: uuid().array().notNull(),
    name: text().notNull(),
    regionCode: text(),
    level: smallint().$type<GovernmentLevel>().notNull(),
    createdAt: momentOfInsert(),
  },
  (table) => [index("institutions_lineage").using("gin", table.lineage)],
);

export const users = pgTable(
  "users",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    userName: text().notNull(),
    displayName: text().notNull(),
    passwordHash: text(),
    roles: text({ enum: ROLES }).array().notNull(),
    filePermission: smallint().$type<FilePermission>().notNull().default(1),
    createdAt: momentOfInsert(),
  },
  (table) => [
    uniqueIndex("users_user_name").on(sql`lower(${table.userName})`),
    index("users_institution").on(table.institutionId),
  ],
);

export const sessions = pgTable(
  "sessions",
  {
    id: primaryId(),
    /** Only the hash is kept, so that a copy of the database signs nobody in. */
    tokenHash: text().notNull().unique("sessions_token_hash"),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    lastSeenAt: momentOfInsert(),
  },
  (table) => [index("sessions_user").on(table.userId)],
);

/** Made on first use, and kept here so that every process on the database has the same ones. */
export const secrets = pgTable("secrets", {
  name: text().primaryKey(),
  value: text().notNull(),
});
