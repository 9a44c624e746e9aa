/** The work that a year's report tells of. What the statistics also show is counted from the statistics' own rows. */
import { and, between, type Column, count, countDistinct, eq, gte, type SQL, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { inRegions } from "#api/reporting/measure-counts/index.ts";
import { type WorkScope, workIn } from "#api/reporting/work-statistics/index.ts";
import { UNSCREENED } from "#contract/oversight/complaints/values.ts";
import { readIn, type Tally } from "#contract/reporting/measure-counts/values.ts";
import type { YearCounts } from "#contract/reporting/reports/endpoints.ts";
import type { Period } from "#contract/reporting/reports/values.ts";
import type { WorkKind } from "#contract/reporting/work-statistics/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { isWithinDays } from "#platform/database/lists.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { examAttempts, finishedLessons } from "#schema/knowledge/learning.ts";
import { receivedComplaints } from "#schema/oversight/complaints.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { complaints, workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";
import { submissions } from "#schema/review/submissions.ts";

type YearScope = WorkScope & { days: Period };

function isWithin(institutionId: Column, { institution, regions }: YearScope): SQL {
  const isCounted = and(isAtOrBeneath(institutions.id, institution.id), inRegions(institutions.regionCode, regions));
  return sql`${institutionId} in (select ${institutions.id} from ${institutions} where ${isCounted})`;
}

/** A condition on `workOrders`. */
export function wasIssuedIn(scope: YearScope): SQL {
  return sql`${workOrders.id} in (select subject_id from ${workIn(scope, "orders")})`;
}

export async function countYear(db: Database, scope: YearScope, tally: Tally): Promise<YearCounts> {
  const { confirmed, suspected, checked, faulted } = tally;
  const work = async (kind: WorkKind): Promise<number> =>
    only(await db.select({ all: count() }).from(workIn(scope, kind))).all;
  const isAmong = (id: Column, kind: WorkKind): SQL => sql`${id} in (select id from ${workIn(scope, kind)})`;
  const urgings = (kind: "urged" | "interviewed"): Promise<number> =>
    db.$count(
      workOrderEntries,
      and(
        eq(workOrderEntries.kind, kind),
        isWithinDays(workOrderEntries.at, scope.days),
        sql`${workOrderEntries.orderId} in (select ${workOrders.id} from ${workOrders} where ${isWithin(workOrders.issuerId, scope)})`,
      ),
    );
  const checks = await db
    .select({ tasks: countDistinct(taskItems.taskId), taskDocuments: count() })
    .from(taskItems)
    .where(isAmong(taskItems.documentId, "checks"));
  return {
    ...{ read: readIn(tally), confirmed, suspected, checked, faulted },
    submissions: await work("submissions"),
    returned: await db.$count(
      submissions,
      and(eq(submissions.status, "returned"), isAmong(submissions.id, "submissions")),
    ),
    letters: await work("letters"),
    ...only(checks),
    ...(await countComplaints(db, scope)),
    orders: await work("orders"),
    urged: await urgings("urged"),
    interviewed: await urgings("interviewed"),
    ...(await countTraining(db, scope)),
  };
}

type ComplaintCounts = Pick<
  YearCounts,
  "complaints" | "screening" | "checking" | "concluded" | "transferred" | "declined"
>;

/** One that has an order is counted by that order, since some orders were issued on a complaint without screening. */
async function countComplaints(db: Database, scope: YearScope): Promise<ComplaintCounts> {
  const { from, to } = scope.days;
  const { institutionId, receivedOn, orderId } = receivedComplaints;
  const unchecked = await db
    .select({ state: receivedComplaints.state })
    .from(receivedComplaints)
    .where(and(isWithin(institutionId, scope), between(receivedOn, from, to), sql`${orderId} is null`));
  const checked = await db
    .select({ state: workOrders.state })
    .from(complaints)
    .innerJoin(workOrders, eq(workOrders.id, complaints.orderId))
    .where(and(isWithin(workOrders.issuerId, scope), between(complaints.receivedOn, from, to)));
  const concluded = checked.filter(({ state }) => state === "closed").length;
  return {
    complaints: unchecked.length + checked.length,
    screening: unchecked.filter(({ state }) => UNSCREENED.includes(state)).length,
    transferred: unchecked.filter(({ state }) => state === "transferred").length,
    declined: unchecked.filter(({ state }) => state === "declined").length,
    checking: checked.length - concluded,
    concluded,
  };
}

async function countTraining(
  db: Database,
  scope: YearScope,
): Promise<Pick<YearCounts, "learners" | "lessons" | "examined" | "passed">> {
  const isStaff = isWithin(users.institutionId, scope);
  const studied = await db
    .select({ learners: countDistinct(users.id), lessons: count() })
    .from(finishedLessons)
    .innerJoin(users, eq(users.id, finishedLessons.userId))
    .where(and(isStaff, isWithinDays(finishedLessons.finishedAt, scope.days)));
  const sat = await db
    .select({
      examined: countDistinct(users.id),
      passed: countDistinct(sql`case when ${gte(examAttempts.score, examAttempts.passMark)} then ${users.id} end`),
    })
    .from(examAttempts)
    .innerJoin(users, eq(users.id, examAttempts.userId))
    .where(and(isStaff, isWithinDays(examAttempts.endedAt, scope.days)));
  return { ...only(studied), ...only(sat) };
}
