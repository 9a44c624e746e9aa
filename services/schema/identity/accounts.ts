import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { FIRST_QUOTA, type FilePermission, type GovernmentLevel, POWERS, ROLES } from "#contract/common/people.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { regions } from "#schema/common/regions.ts";

export const institutions = pgTable(
  "institutions",
  {
    id: primaryId(),
    parentId: uuid().references((): AnyPgColumn => institutions.id),
    /** The ids from the root down to this one, so that "at or beneath" is one indexed test. */
    lineage: uuid().array().notNull(),
    name: text().notNull(),
    /** Null for a root that has not chosen one, and for a personal institution. */
    regionCode: text().references(() => regions.code),
    level: smallint().$type<GovernmentLevel>().notNull(),
    /** Made for one trial account. It has no parent, so nobody is above it. */
    isPersonal: boolean().notNull().default(false),
    systemName: text(),
    /** Counts the edits by administrators, so that the second of two can be told. */
    version: integer().notNull().default(0),
    createdAt: momentOfInsert(),
  },
  (table) => [index("institutions_lineage").using("gin", table.lineage)],
);

export const departments = pgTable(
  "departments",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id, { onDelete: "cascade" }),
    name: text().notNull(),
  },
  (table) => [unique("departments_name").on(table.institutionId, table.name)],
);

export const users = pgTable(
  "users",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    departmentId: uuid().references(() => departments.id, { onDelete: "set null" }),
    userName: text().notNull(),
    /** Eleven digits. */
    phone: text().unique("users_phone"),
    displayName: text().notNull(),
    passwordHash: text(),
    passwordSetAt: momentOfInsert(),
    /** An administrator or the operator set it, and so knows it. */
    isPasswordIssued: boolean().notNull().default(false),
    /** Of the passwords that the user chose, newest first, as many as `PASSWORD_HISTORY` asks for. */
    recentPasswordHashes: text().array().notNull().default([]),
    /** In base 32. */
    authenticatorKey: text(),
    /** The period of the last code that was accepted. Only a later one counts. */
    authenticatorPeriod: integer().notNull().default(0),
    recoveryCodeHashes: text().array().notNull().default([]),
    /** Who this is at an OpenID Connect provider. A subject means nothing at another issuer. */
    oidcIssuer: text(),
    oidcSubject: text(),
    roles: text({ enum: ROLES }).array().notNull(),
    /** Only the operator gives one, to an account that is made for it and has no role. */
    power: text({ enum: POWERS }),
    filePermission: smallint().$type<FilePermission>().notNull().default(1),
    /** Screens that the roles give and an administrator took away. */
    hiddenMenus: text().array().notNull().default([]),
    /** Counts the edits by administrators, so that the second of two can be told. */
    version: integer().notNull().default(0),
    isDisabled: boolean().notNull().default(false),
    failedSignIns: integer().notNull().default(0),
    lockedUntil: moment(),
    /** Model analyses left, and the last day on which they can be used. */
    quota: integer().notNull().default(FIRST_QUOTA),
    quotaExpiresOn: date(),
    /** A 0 or 1 each for weekly, monthly and quarterly reports. */
    reportCycles: text().notNull().default("000"),
    wantsFlagMessages: boolean().notNull().default(false),
    createdAt: momentOfInsert(),
  },
  (table) => [
    uniqueIndex("users_user_name").on(sql`lower(${table.userName})`),
    uniqueIndex("users_oidc").on(table.oidcIssuer, table.oidcSubject),
    index("users_institution").on(table.institutionId),
  ],
);

export const userRegions = pgTable(
  "user_regions",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    regionCode: text()
      .notNull()
      .references(() => regions.code),
    isOwnLevel: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.regionCode] })],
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
    /** It outlives the idle time, for as many days from its start as the operator allows. */
    isRemembered: boolean().notNull().default(false),
    hasSecondFactor: boolean().notNull().default(false),
    /** The key that this session was shown for setting up an authenticator app. */
    offeredKey: text(),
    createdAt: momentOfInsert(),
    lastSeenAt: momentOfInsert(),
  },
  (table) => [index("sessions_user").on(table.userId)],
);

/** Made on first use, and kept here so that every process on the database has the same ones. */
export const secrets = pgTable("secrets", {
  name: text().primaryKey(),
  value: text().notNull(),
});
