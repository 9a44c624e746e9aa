/** The work behind one number, as far as the caller may see what it was done on. */
import { and, eq, type SQL, sql } from "drizzle-orm";
import { getUser } from "#api/identity/accounts/index.ts";
import { hasAnySide } from "#api/oversight/work-orders/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { word } from "#contract/common/wording.ts";
import { workOrderLink } from "#contract/oversight/work-orders/values.ts";
import type { WorkQuery, WorkRecord } from "#contract/reporting/work-statistics/endpoints.ts";
import { ANY_RULE, NOBODY, statisticsWords, type WorkKind } from "#contract/reporting/work-statistics/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import { only } from "#platform/database/index.ts";
import { countWhere, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { departments, institutions, users } from "#schema/identity/accounts.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { describeRule } from "./rules.ts";
import { regionAndPeriod, type Scope, scopeOf } from "./scope.ts";
import { isDecision, workIn } from "./work.ts";

type Subjects = { table: typeof documents | typeof workOrders; isVisible: SQL; linkTo(id: string): string };

function subjectsOf(kind: WorkKind, caller: Caller): Subjects {
  if (kind === "orders" || kind === "answers") {
    const isVisible = caller.menu.includes("/workOrder") ? hasAnySide(caller) : sql`false`;
    return { table: workOrders, isVisible, linkTo: workOrderLink };
  }
  return {
    table: documents,
    isVisible: visibleTo(caller),
    linkTo: kind === "submissions" ? submissionLink : documentLink,
  };
}

export async function listRecords(
  context: Context,
  query: WorkQuery & Paging,
): Promise<Page<WorkRecord> & { counted: number; subject: string[] }> {
  const { db, caller } = context;
  const { kind } = query;
  const scope = await scopeOf(context, query);
  const { table, isVisible, linkTo } = subjectsOf(kind, caller);
  const from = sql`${workIn(scope, kind)} left join ${table} on ${table.id} = work.subject_id`;
  const isCounted = and(
    query.reach && sql`work.institution_id = ${scope.institution.id}`,
    isPart(sql`work.department_id`, query.departmentId),
    isPart(sql`work.user_id`, query.userId),
    kind === "decisions" ? isDecision(query) : undefined,
  );

  const { counted, total } = only(
    await db
      .select({
        counted: sql`count(*)`.mapWith(Number),
        total: countWhere(sql`is_visible`),
      })
      .from(sql`(select ${isVisible} as is_visible from ${from} where ${isCounted ?? sql`true`}) judged`),
  );
  const page = sql`(select work.*, ${table.title} as title from ${from} where ${and(isCounted, isVisible)}
    order by work.at desc, work.id limit ${query.pageSize} offset ${rowsToSkip(query)}) page`;
  const rows = await db
    .select({
      id: sql<string>`page.id`,
      subjectId: sql<string>`page.subject_id`,
      title: sql<string>`page.title`,
      at: sql`page.at`.mapWith(documents.createdAt),
      days: sql<number | null>`page.days`,
      institutionName: sql<string>`${institutions.name}`,
      userName: sql<string | null>`${users.displayName}`,
      finding: sql<WorkRecord["finding"]>`case when ${findings.id} is not null then json_build_object(
        'location', ${findings.location}, 'quote', ${findings.quote},
        'isRejected', page.is_rejected, 'rejection', ${findings.rejection}) end`,
    })
    .from(page)
    .innerJoin(institutions, sql`${institutions.id} = page.institution_id`)
    .leftJoin(users, sql`${users.id} = page.user_id`)
    .leftJoin(findings, sql`${findings.id} = page.id`)
    .orderBy(sql`page.at desc, page.id`);
  const records = rows.map((row) => ({ ...row, at: row.at.toISOString(), link: linkTo(row.subjectId) }));
  return { records, total, counted, subject: await subjectOf(context, scope, query, counted) };
}

function isPart(column: SQL, id: string | undefined): SQL | undefined {
  if (id === undefined) return undefined;
  return id === NOBODY ? sql`${column} is null` : sql`${column} = ${id}`;
}

async function subjectOf(
  context: Context,
  scope: Scope,
  { reach, departmentId, userId, rule, decision, deciders }: WorkQuery,
  counted: number,
): Promise<string[]> {
  const { db } = context;
  const { language } = context.client;
  const { institution } = scope;
  const isAlone = reach && !departmentId && !userId;
  const names = [isAlone ? word(statisticsWords.ownLevel, language, { name: institution.name }) : institution.name];
  if (departmentId === NOBODY) names.push(statisticsWords.noDepartment[language]);
  if (userId === NOBODY) names.push(statisticsWords.noUser[language]);
  // Only someone who has worked here is named, or any id could be turned into a name.
  if (counted > 0 && departmentId && departmentId !== NOBODY)
    names.push(only(await db.select().from(departments).where(eq(departments.id, departmentId))).name);
  if (counted > 0 && userId && userId !== NOBODY) names.push((await getUser(db, userId)).displayName);
  if (rule && rule !== ANY_RULE) names.push((await describeRule(context, rule)).name);
  if (deciders) names.push(statisticsWords.reviewersOnly[language]);
  if (decision) names.push(statisticsWords[decision][language]);
  return [...names, ...regionAndPeriod(scope, language)];
}
