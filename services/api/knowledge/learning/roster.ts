/** Who, among an administrator's users, has and has not done a course or passed an exam. */
import { and, asc, eq, not, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { type SheetValue, writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { dayOf, minuteOf } from "#contract/common/calendar.ts";
import type { Learner, rosterFilters } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { progressNames, rosterLink, rosterWords } from "#contract/knowledge/learning/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import { containsText, countWhere, type Page, type Paging } from "#platform/database/lists.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { offerings } from "#schema/knowledge/learning.ts";
import { markExpiredAttempts } from "./marking.ts";
import { openOffering } from "./offerings.ts";
import { isAssignedOrBegun, isDone, isOverdue, selectProgress } from "./progress.ts";

type Query = z.output<typeof rosterFilters> & { id: string };
type View = Query["show"];

const MOST_EXPORTED = 20_000;

export async function listRoster(
  context: Context,
  query: Query & Paging,
): Promise<Page<Learner> & { counts: Record<View, number> }> {
  const { db, caller } = context;
  const { id, show, among, keyword } = query;
  const { institutionId } = await openOffering(context, id);
  await markExpiredAttempts(db);
  const people = and(
    eq(offerings.id, id),
    eq(users.isDisabled, false),
    isAtOrBeneath(users.institutionId, caller.institutionId),
    institutionId ? isAtOrBeneath(users.institutionId, institutionId) : undefined,
    among === "everyone" ? undefined : isAssignedOrBegun,
    keyword ? containsText([users.displayName, users.userName, institutions.name], keyword) : undefined,
  );
  const views: Record<View, SQL> = { notDone: not(isDone), overdue: isOverdue(), done: isDone, all: sql`true` };
  const count = (view: View): SQL<number> => countWhere(views[view]);
  const counts = only(
    await db
      .select({ notDone: count("notDone"), overdue: count("overdue"), done: count("done"), all: count("all") })
      .from(offerings)
      .crossJoin(users)
      .innerJoin(institutions, eq(institutions.id, users.institutionId))
      .where(people),
  );
  const order = [institutions.level, institutions.name, users.displayName, users.id].map((column) => asc(column));
  const rows = await selectProgress(db, { where: and(people, views[show]), order, paging: query });
  return { records: rows.map(({ learner }) => learner), total: counts[show], counts };
}

export async function exportRoster(context: Context, query: Query): Promise<Download> {
  const { language } = context.client;
  const { title, kind } = await openOffering(context, query.id);
  const { records, total } = await listRoster(context, { ...query, pageNum: 1, pageSize: MOST_EXPORTED });
  if (total > MOST_EXPORTED) throw new Refusal(notice("roster.tooManyToExport", { most: MOST_EXPORTED }));

  const figures = kind === "exam" ? (["attempts", "bestScore"] as const) : (["lessonsDone"] as const);
  const header = ["name", "userName", "institution", "state", ...figures, "doneAt", "dueOn", "overdue"] as const;
  const rowOf = (learner: Learner): SheetValue[] => [
    learner.displayName,
    learner.userName,
    learner.institutionName,
    progressNames[kind][learner.state][language],
    ...figures.map((figure) => learner[figure]),
    learner.doneAt && minuteOf(learner.doneAt),
    learner.dueOn,
    learner.isOverdue ? rosterWords.overdue[language] : null,
  ];
  const content = await writeSheet({
    name: title,
    title,
    header: header.map((column) => rosterWords[column][language]),
    rows: records.map(rowOf),
  });
  await audit(context, "export", notice("audit.rosterExported", { title, total }), rosterLink(query.id));
  return { name: `${title} ${dayOf(new Date())}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}
