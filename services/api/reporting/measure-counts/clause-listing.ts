/** The clauses behind a number, each with the finding or work order that it is counted on. */
import { and, count, desc, eq, type SQL, sql } from "drizzle-orm";
import { hasAnySide } from "#api/oversight/work-orders/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import { FINDING_RISKS } from "#contract/common/findings.ts";
import type { Caller } from "#contract/common/people.ts";
import { CLAUSES_OF_COUNT, FAULT_COUNTS } from "#contract/reporting/measure-counts/values.ts";
import type { ClauseFilters, CountedClauses } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { findStandard } from "#engine/standards/index.ts";
import { type Database, only } from "#platform/database/index.ts";
import { countWhere, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { type CountedFinding, measures } from "#schema/reporting/measure-counts.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { isIn, matches, type Which } from "./listing.ts";
import type { Scope } from "./sums.ts";

const idAt = (path: string): SQL<string> => sql`(clause.counted #>> ${sql.raw(`'{${path}}'`)})::uuid`;

/** `counted` includes the clauses whose words are not the caller's to read. */
export async function listClauses(
  db: Database,
  caller: Caller,
  scope: Scope,
  which: Which & ClauseFilters & Paging,
): Promise<CountedClauses> {
  const { measureId, category, standard } = which;
  const kind = which.clauses ?? CLAUSES_OF_COUNT[which.count];
  const faultRisk = which.clauses ? undefined : FINDING_RISKS.find((risk) => FAULT_COUNTS[risk] === which.count);
  const like = { category, standard, findingRisk: faultRisk ?? which.findingRisk };
  const wanted = JSON.stringify(kind === "faults" ? like : { ...like, decision: kind });
  const isCounted = and(
    isIn(scope),
    matches(which),
    measureId ? eq(measures.id, measureId) : undefined,
    sql`clause.counted @> ${wanted}::text::jsonb`,
  );
  const from = sql`${measures}
    cross join jsonb_array_elements(${kind === "faults" ? measures.faults : measures.findings})
      with ordinality as clause (counted, place)
    left join ${findings} on ${findings.id} = ${idAt("findingId")}`;

  const isVisible = (id: SQL | typeof findings.documentId): SQL<boolean> =>
    sql`coalesce(${id} in (select ${documents.id} from ${documents} where ${visibleTo(caller)}), false)`;
  const ownOrders = caller.menu.includes("/workOrder") ? hasAnySide(caller) : sql`false`;
  const seesOrder = sql<boolean>`coalesce(${idAt("order,id")} in (select ${workOrders.id} from ${workOrders} where ${ownOrders}), false)`;
  const [seesFinding, seesVersion] = [isVisible(findings.documentId), isVisible(idAt("versionId"))];
  const isSeen = sql`(${seesFinding} or ${seesVersion} or ${seesOrder})`;

  const totals = await db
    .select({ counted: count(), total: countWhere(isSeen) })
    .from(from)
    .where(isCounted);
  // A clause's words are taken from where the caller could read them anyway.
  const readsText = sql`(${seesFinding} or ${seesVersion})`;
  const ordered = (column: SQL): SQL =>
    sql`(select ${column} from ${workOrders} where ${workOrders.id} = ${idAt("order,id")})`;
  const wordsIn = (column: typeof findings.quote | typeof findings.location, name: string): SQL<string> =>
    sql`coalesce(case when ${readsText} then ${column} end,
      ${ordered(sql`${workOrders.findings} -> (clause.counted #>> '{order,place}')::int ->> ${name}::text`)}, '')`;
  const textId = sql`case when ${seesVersion} then ${idAt("versionId")} when ${seesFinding} then ${findings.documentId} end`;
  const rows = await db
    .select({
      id: sql<string>`${measures.id} || '-' || clause.place`,
      counted: sql<CountedFinding>`clause.counted`,
      title: sql<string>`coalesce((select ${documents.title} from ${documents} where ${documents.id} = ${textId}),
        ${ordered(sql`${workOrders.title}`)})`,
      unit: sql<string>`${institutions.name}`,
      decidedBy: sql<
        string | null
      >`(select decider.name from ${institutions} decider where decider.id = ${idAt("decidedInId")})`,
      quote: wordsIn(findings.quote, "quote"),
      location: wordsIn(findings.location, "location"),
      finding: sql<{ id: string; documentId: string; part: number } | null>`case when ${seesFinding} then
        json_build_object('id', ${findings.id}, 'documentId', ${findings.documentId}, 'part', ${findings.part}) end`,
      orderId: sql<string | null>`case when ${seesOrder} then ${idAt("order,id")} end`,
    })
    .from(from)
    .innerJoin(institutions, eq(institutions.id, measures.institutionId))
    .where(and(isCounted, isSeen))
    .orderBy(desc(measures.period), desc(measures.receivedAt), desc(measures.id), sql`clause.place`)
    .limit(which.pageSize)
    .offset(rowsToSkip(which));

  const records = rows.map(({ counted: { standard: id, findingRisk: risk, decision }, ...row }) => ({
    ...row,
    risk,
    decision,
    citation: findStandard(id)?.citation ?? "",
  }));
  return { records, ...only(totals) };
}
