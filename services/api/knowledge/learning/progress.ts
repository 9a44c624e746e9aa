/** Where users stand in courses and exams. The lists, the record, the roster and the reminders all count from this. */
import { and, desc, eq, or, type SQL, sql } from "drizzle-orm";
import { found } from "#api/oversight/administration/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { holdsAny } from "#contract/common/people.ts";
import type { Study } from "#contract/knowledge/learning/endpoints.ts";
import type { Learner } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { AUTHORS, type OfferingKind, type ProgressState } from "#contract/knowledge/learning/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { containsText, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { examAttempts, offerings } from "#schema/knowledge/learning.ts";
import { markExpiredAttempts } from "./marking.ts";
import { isEditableBy, isOfferedTo, isOpenTo, OFFERING } from "./offerings.ts";

// Each of these is about one row of `offerings`, one of `users`, and that user's row of `institutions`.
const ownAttempts = sql`exam_attempts t where t.exam_id = offerings.id and t.user_id = users.id`;
const ownLessons = sql`finished_lessons f join lessons l on l.id = f.lesson_id
  where l.offering_id = offerings.id and f.user_id = users.id`;

/** Whether the assignment `a` covers the user. One who cannot open the screens is not asked to. */
export const isCovered = sql`(not '/exam' = any(users.hidden_menus)
  and users.power is null
  and (a.role is null or a.role = any(users.roles))
  and (a.institution_id = institutions.id or (a.includes_beneath and a.institution_id = any(institutions.lineage))))`;

export const dueOn: SQL = sql`(select min(a.due_on) from learning_assignments a
  where a.offering_id = offerings.id and offerings.is_published and ${isCovered})`;

const doneAt = sql`(case offerings.kind
  when 'exam' then (select min(t.ended_at) from ${ownAttempts} and t.score >= t.pass_mark)
  else (select max(f.finished_at) from ${ownLessons}
    having count(*) = (select count(*) from lessons where offering_id = offerings.id)) end)`;

const state = sql<ProgressState>`(case
  when ${doneAt} is not null then 'done'
  when exists (select from ${ownAttempts} and t.ended_at is null) or exists (select from ${ownLessons}) then 'underWay'
  when exists (select from ${ownAttempts}) then 'failed'
  else 'notStarted' end)`;

export const isDone = sql`(${doneAt} is not null)`;
export const isAssigned = sql`(${dueOn} is not null)`;
export const hasNoAttemptLeft: SQL = sql`exists (select from exam_rules r where r.exam_id = offerings.id
  and r.attempts_allowed <= (select count(*) from ${ownAttempts} and t.ended_at is not null))`;
const isBegun = sql`(exists (select from ${ownAttempts}) or exists (select from ${ownLessons}))`;
export const isAssignedOrBegun = sql`(${isAssigned} or ${isBegun})`;

export function isOverdue(): SQL<boolean> {
  return sql`coalesce(${dueOn} < ${dayOf(new Date())}::date and not ${isDone}, false)`;
}

/** An old message or bookmark still leads there. Whoever was never asked to do it, and never began, learns nothing. */
const wasWithdrawn = sql`(not offerings.is_published and (${isBegun}
  or exists (select from learning_assignments a where a.offering_id = offerings.id and ${isCovered})))`;

type Selection = { where: SQL | undefined; order: SQL[]; paging?: Paging };

/** One row for each pair of an offering and a user. Call `markExpiredAttempts` first. */
export async function selectProgress(
  db: Database,
  { where, order, paging }: Selection,
): Promise<{ study: Study; learner: Learner }[]> {
  const query = db
    .select({
      offering: OFFERING,
      user: { id: users.id, displayName: users.displayName, userName: users.userName },
      institutionName: institutions.name,
      state,
      lessonsDone: sql<number>`(select count(*)::int from ${ownLessons})`,
      attempts: sql<number>`(select count(*)::int from ${ownAttempts})`,
      bestScore: sql<number | null>`(select max(t.score) from ${ownAttempts})`,
      doneAt: sql`${doneAt}`.mapWith(examAttempts.endedAt),
      dueOn: sql<string | null>`to_char(${dueOn}, 'YYYY-MM-DD')`,
      isOverdue: isOverdue(),
    })
    .from(offerings)
    .crossJoin(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(where)
    .orderBy(...order);
  const rows = await (paging ? query.limit(paging.pageSize).offset(rowsToSkip(paging)) : query);
  return rows.map(({ offering, user, institutionName, ...counted }) => {
    const progress = { ...counted, doneAt: counted.doneAt?.toISOString() ?? null };
    return { study: { ...offering, ...progress }, learner: { ...user, institutionName, ...progress } };
  });
}

/** What is still owed comes first, by its deadline. */
export async function studiesOf(db: Database, userId: string, where?: SQL, paging?: Paging): Promise<Study[]> {
  await markExpiredAttempts(db);
  const order = [sql`case when not ${isDone} then ${dueOn} end`, desc(offerings.createdAt), desc(offerings.id)];
  const rows = await selectProgress(db, { where: and(eq(users.id, userId), where), order, paging });
  return rows.map(({ study }) => study);
}

export async function listStudies(
  { db, caller }: Context,
  { kind, keyword, ...paging }: Paging & { kind: OfferingKind; keyword?: string },
): Promise<Page<Study>> {
  const matching = and(
    eq(offerings.kind, kind),
    isOfferedTo(caller),
    keyword ? containsText([offerings.title, offerings.summary], keyword) : undefined,
  );
  return { records: await studiesOf(db, caller.userId, matching, paging), total: await db.$count(offerings, matching) };
}

export async function openStudy(
  { db, caller }: Context,
  id: string,
  kind: OfferingKind,
): Promise<Study & { canEdit: boolean; canAssign: boolean }> {
  const isWanted = and(eq(offerings.id, id), eq(offerings.kind, kind));
  const study = found(await studiesOf(db, caller.userId, and(isWanted, or(isOpenTo(caller), wasWithdrawn))));
  const canEdit = (await db.$count(offerings, and(isWanted, isEditableBy(caller)))) > 0;
  if (!study.isPublished && !canEdit) throw new Refusal(notice("learning.withdrawn", { title: study.title }));
  return { ...study, canEdit, canAssign: study.isPublished && holdsAny(caller.roles, AUTHORS) };
}
