import { type SQL, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { FORMATS } from "#contract/common/files/formats.ts";
import {
  DECISIONS,
  DOCUMENT_KINDS,
  FINDING_ACTS,
  FINDING_RISKS,
  FINDING_SOURCES,
  REVIEW_STATUSES,
  RISKS,
} from "#contract/common/findings.ts";
import type { Block } from "#contract/common/structured-text.ts";
import type { Notice } from "#contract/notices.ts";
import type { Assessment } from "#contract/review/documents/endpoints.ts";
import { GRANT_REASONS, ORIGINS, SEALS, STAGES } from "#contract/review/documents/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

export const documents = pgTable(
  "documents",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    fileId: uuid()
      .notNull()
      .unique("documents_file")
      .references(() => files.id),
    /** Shared by the versions of one text, which `revision` numbers. */
    seriesId: uuid().notNull().defaultRandom(),
    revision: integer().notNull().default(1),
    /** What the last analysis found the file to be. */
    format: text({ enum: FORMATS }),
    origin: text({ enum: ORIGINS }).notNull(),
    stage: text({ enum: STAGES }).notNull(),
    /** Set for good once the document is known to belong to a complaint. */
    seal: text({ enum: SEALS }),
    title: text().notNull(),
    number: text(),
    issuer: text(),
    issuedOn: date(),
    /** Once a person has corrected the four fields above, an analysis leaves them alone. */
    correctedAt: moment(),
    /** The kind that a person chose. Null lets the engine tell. */
    chosenKind: text({ enum: DOCUMENT_KINDS }),
    /** The kind that the last analysis took it for. */
    kind: text({ enum: DOCUMENT_KINDS }),
    /** False when the last analysis found that the text does not concern businesses. */
    concernsBusiness: boolean().notNull().default(true),
    /** Counts the analyses asked for, so that a job that was overtaken or repeated can tell. */
    run: integer().notNull().default(1),
    status: text({ enum: REVIEW_STATUSES }).notNull().default("queued"),
    progress: jsonb().$type<{ page: number; pages: number }>(),
    problems: jsonb().$type<Notice[]>().notNull().default([]),
    /** Those of `problems` that the model's last reading left. They outlast a new analysis by the engine. */
    modelGaps: jsonb().$type<Notice[]>().notNull().default([]),
    risk: text({ enum: RISKS }),
    engineVersion: text(),
    analysedAt: moment(),
    createdAt: momentOfInsert(),
  },
  (table) => [
    index("documents_institution").on(table.institutionId, table.createdAt),
    index("documents_owner").on(table.ownerId, table.createdAt),
    unique("documents_revision").on(table.seriesId, table.revision),
    check("documents_no_risk_only_if_read_whole", sql`${table.risk} <> 'none' or ${table.status} = 'reviewed'`),
  ],
);

/** A document's text, cut between blocks into parts that each make one page of the portal. */
export const documentParts = pgTable(
  "document_parts",
  {
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    part: integer().notNull(),
    start: integer().notNull(),
    blocks: jsonb().$type<Block[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.part] })],
);

/** The semicolon is escaped, since drizzle-kit cannot write an index whose expression holds one. */
function clauseIdOf({ standard, quote }: Record<"standard" | "quote", AnyPgColumn>): SQL<string> {
  return sql`md5(${standard} || ' ' || regexp_replace(normalize(${quote}, nfkc), '\\s|[.\\u003b。]+$', '', 'g'))`;
}

export const findings = pgTable(
  "findings",
  {
    id: primaryId(),
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    part: integer().notNull(),
    /** Where the quote begins in the text. Null if a later analysis no longer finds it there. */
    start: integer(),
    quote: text().notNull(),
    location: text().notNull(),
    standard: text().notNull(),
    furtherStandards: text().array().notNull().default([]),
    category: text().notNull(),
    risk: text({ enum: FINDING_RISKS }).notNull(),
    reason: text().notNull(),
    suggestion: text().notNull(),
    rewrite: text(),
    source: text({ enum: FINDING_SOURCES }).notNull(),
    rule: text(),
    /** The model's reason for thinking it mistaken. */
    doubt: text(),
    /** What it said when it was raised, once a person has corrected it. An analysis or a revision knows it by this. */
    raisedAs: jsonb().$type<Assessment>(),
    /** This and the next four repeat the latest decision in `findingHistory`, for the queries that count. */
    decision: text({ enum: DECISIONS }).notNull().default("suspected"),
    rejection: text(),
    decidedById: uuid().references(() => users.id),
    /** The institution that they were in at the time. */
    decidedInId: uuid(),
    decidedAt: moment(),
  },
  (table) => [
    index("findings_document").on(table.documentId, table.start),
    index("findings_high_undecided")
      .on(table.documentId)
      .where(sql`${table.risk} = 'high' and ${table.decision} = 'suspected'`),
    index("findings_decided_clause")
      .on(clauseIdOf(table), table.decidedInId, table.decidedAt)
      .where(sql`${table.decidedAt} is not null`),
  ],
);

/** The same for the same words under the same standard, whatever the spacing and the width of the punctuation. */
export const CLAUSE_ID: SQL<string> = clauseIdOf(findings);

/** The fields that a correction changed. `after` also has those that follow from them. */
export type Correction = {
  before: Partial<Assessment>;
  after: Partial<Assessment & Pick<typeof findings.$inferSelect, "category" | "furtherStandards" | "rewrite">>;
};

/** What people did about a finding. Rows are only added, and they keep the names as they were at the time. */
export const findingHistory = pgTable(
  "finding_history",
  {
    id: primaryId(),
    findingId: uuid()
      .notNull()
      .references(() => findings.id, { onDelete: "cascade" }),
    /** Its place in the finding's history, from 1. */
    position: integer().notNull(),
    act: text({ enum: FINDING_ACTS }).notNull(),
    reason: text(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    userName: text().notNull(),
    /** It has no foreign key, since a trial user's personal institution is removed when they join another. */
    institutionId: uuid().notNull(),
    institutionName: text().notNull(),
    /** They acted for the reviewing institution, so the drafting side cannot change what they decided. */
    isReviewers: boolean().notNull(),
    /** The earlier version on which it was done, if it was carried over from one. */
    fromRevision: integer(),
    /** For "exempted", whose user is the one who approved the exemption. */
    exemptionId: uuid(),
    correction: jsonb().$type<Correction>(),
    at: momentOfInsert(),
  },
  (table) => [
    unique("finding_history_order").on(table.findingId, table.position),
    index("finding_history_exemption").on(table.exemptionId).where(sql`${table.exemptionId} is not null`),
  ],
);

/** Opens one document to one user, or to the reviewers and file readers of one institution. */
export const grants = pgTable(
  "grants",
  {
    id: primaryId(),
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    userId: uuid().references(() => users.id),
    institutionId: uuid().references(() => institutions.id),
    reason: text({ enum: GRANT_REASONS }).notNull(),
    /** The submission, task, work order or letter that wrote it. */
    causeId: uuid().notNull(),
    /** The grantee may also decide on the findings, and add their own. */
    mayDecide: boolean().notNull().default(false),
    createdAt: momentOfInsert(),
  },
  (table) => [
    index("grants_document").on(table.documentId),
    index("grants_user").on(table.userId),
    index("grants_institution").on(table.institutionId),
    check("grants_one_grantee", sql`num_nonnulls(${table.userId}, ${table.institutionId}) = 1`),
  ],
);
