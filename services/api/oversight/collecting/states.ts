/** What has become of a notice, as conditions that this area and those above it share. */
import { eq, type SQL, sql } from "drizzle-orm";
import type { NoticeState } from "#contract/oversight/collecting/values.ts";
import type { Database } from "#platform/database/index.ts";
import { siteNotices } from "#schema/oversight/collecting.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { documents, findings } from "#schema/review/documents.ts";

export const NOTICE_STATE: SQL<NoticeState> = sql`(case
  when ${siteNotices.trace} is null then case when ${siteNotices.problem} is null then 'waiting' else 'failed' end
  when ${siteNotices.repealedAt} is not null then 'repealed'
  when ${siteNotices.vanishedAt} is not null then 'vanished'
  when ${siteNotices.documentId} is null then 'set-aside' else 'measure' end)`;

export const IS_UNCHECKED: SQL = sql`(${siteNotices.trace} is not null and ${siteNotices.problem} is not null)`;

/** Once a task has taken it, it is decided there. */
export const AWAITS_DECISION: SQL = sql`(${NOTICE_STATE} = 'measure'
  and exists (select from ${findings} where ${findings.documentId} = ${siteNotices.documentId}
    and ${findings.risk} = 'high' and ${findings.decision} = 'suspected')
  and not exists (select from ${taskItems} where ${taskItems.originalId} = ${siteNotices.documentId}))`;

/** How `siteNotices` is joined to any version of its document. */
export const ITS_NOTICE: SQL = eq(siteNotices.id, documents.seriesId);

/**
 * A condition on `documents`: it came from a website, and is repealed or gone there, or it is not yet known whether it
 * concerns businesses.
 */
export const IS_NO_CURRENT_MEASURE: SQL = sql`exists (select from ${siteNotices} where ${ITS_NOTICE}
  and (${NOTICE_STATE} <> 'measure' or ${documents.engineVersion} is null and ${documents.status} <> 'failed'))`;

/** The unit on whose website a document stood. The caller has checked the document. */
export async function unitOfCollected(db: Database, seriesId: string): Promise<string | undefined> {
  const [found] = await db.select({ id: siteNotices.unitId }).from(siteNotices).where(eq(siteNotices.id, seriesId));
  return found?.id;
}
