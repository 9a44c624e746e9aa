/** What figures, statistics, reports and messages count of a document's findings. */
import { type SQL, sql } from "drizzle-orm";
import type { MeasureRisk } from "#contract/review/documents/values.ts";
import { documents, findings } from "#schema/review/documents.ts";

/** A condition on `findings`: it is no open question (see `isOpenQuestion`), or it is one that was confirmed. */
export const IS_COUNTED: SQL = sql`(${findings.source} <> 'check' or ${findings.risk} <> 'low'
  or ${findings.decision} = 'confirmed')`;

const HAS_STANDING = sql`exists (select from ${findings}
  where ${findings.documentId} = ${documents.id} and ${findings.decision} <> 'rejected' and ${IS_COUNTED})`;

/** The risk of a document that was read, without its open questions. They alone make it neither clean nor flagged. */
export const COUNTED_RISK: SQL<MeasureRisk> = sql`(case
  when ${documents.risk} <> 'low' then ${documents.risk}
  when ${HAS_STANDING} then 'low'
  when ${documents.status} = 'reviewed' then 'questions' else 'unread' end)`;

/** A condition on `documents`: it has a finding that counts and has not been rejected. */
export const IS_FLAGGED: SQL = sql`${COUNTED_RISK} in ('high', 'medium', 'low')`;

/** What raised a finding: its rule, or a source that has none. */
export const RAISED_BY: SQL<string> = sql`coalesce(case when ${findings.source} = 'rule' then ${findings.rule} end, ${findings.source})`;

/** A condition on `findings`. See `canBeExempt`. */
export const CAN_BE_EXEMPT: SQL = sql`(${findings.source} <> 'reviewer'
  and (${findings.source} <> 'check' or ${findings.risk} = 'low'))`;
