/** Who may see and run a column. As with a task: its owner, and the colleagues who may see all of their files. */
import { and, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { siteColumns, type siteNotices } from "#schema/oversight/collecting.ts";

export type Column = typeof siteColumns.$inferSelect;
export type NoticeRow = typeof siteNotices.$inferSelect;

export const IS_REGISTERED: SQL = isNotNull(siteColumns.registeredAt);
export const IS_PREVIEW: SQL = isNull(siteColumns.registeredAt);

export function columnManagedBy({ institutionId, userId, filePermission }: Caller): SQL<boolean> {
  return sql`(${siteColumns.institutionId} = ${institutionId}
    and ${filePermission === 2 ? sql`true` : eq(siteColumns.ownerId, userId)})`;
}

/** Inside a transaction it also holds the column. */
export async function columnToManage(db: Database, caller: Caller, id: string, which?: SQL): Promise<Column> {
  const column = await holdColumn(db, and(eq(siteColumns.id, id), columnManagedBy(caller), which));
  if (!column) throw new Refusal(notice("record.notFound"));
  return column;
}

export async function holdColumn(db: Database, which: SQL | undefined): Promise<Column | undefined> {
  const [column] = await db.select().from(siteColumns).where(which).for("no key update");
  return column;
}
