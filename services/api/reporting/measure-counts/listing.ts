/** The measures behind a number. Each condition here is the twin of a count in `counts.ts`. */
import { and, type Column, count, desc, eq, inArray, isNotNull, not, type SQL, sql } from "drizzle-orm";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Decision, FindingRisk } from "#contract/common/findings.ts";
import type { Caller } from "#contract/common/people.ts";
import { FINDING_FACETS, type ListedCount, MEASURE_FACETS } from "#contract/reporting/measure-counts/values.ts";
import type { CountedFilters, CountedMeasures } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { measureMembers, measures } from "#schema/reporting/measure-counts.ts";
import { findings as allFindings, documents } from "#schema/review/documents.ts";
import { inRegionsAndQuarters, type Scope } from "./sums.ts";

export type Which = Omit<CountedFilters, "region" | "year" | "quarter">;

/** The newest first. `counted` includes those that are not the caller's to see. */
export async function listMeasures(
  db: Database,
  caller: Caller,
  scope: Scope,
  which: Which & Paging,
): Promise<CountedMeasures> {
  const isCounted = and(isIn(scope), matches(which));
  const isSeen = and(eq(documents.id, measures.documentId), visibleTo(caller));
  const totals = await db
    .select({ counted: count(), total: count(documents.id) })
    .from(measures)
    .leftJoin(documents, isSeen)
    .where(isCounted);
  const rows = await db
    .select({
      measure: measures,
      id: documents.id,
      title: documents.title,
      number: documents.number,
      unit: institutions.name,
    })
    .from(measures)
    .innerJoin(documents, isSeen)
    .innerJoin(institutions, eq(institutions.id, measures.institutionId))
    .where(isCounted)
    .orderBy(desc(measures.period), desc(measures.receivedAt), desc(measures.id))
    .limit(which.pageSize)
    .offset(rowsToSkip(which));
  const shownIds = rows.map(({ id }) => id);
  const onShown = await db
    .select({ id: allFindings.id })
    .from(allFindings)
    .where(inArray(allFindings.documentId, shownIds));
  const own = new Set(onShown.map(({ id }) => id));

  const records = rows.flatMap(({ measure, ...named }) => {
    const { id: measureId, state, stage, risk, receivedAt, findings, faults } = measure;
    const meant = findings.filter((each) =>
      FINDING_FACETS.every((facet) => (which[facet] ?? each[facet]) === each[facet]),
    );
    const having = (wanted: Decision): number => meant.filter(({ decision }) => decision === wanted).length;
    const counts = { confirmed: having("confirmed"), suspected: having("suspected"), rejected: having("rejected") };
    const isDecidedElsewhere = [...findings, ...faults].some(({ findingId }) => !findingId || !own.has(findingId));
    return state
      ? {
          ...named,
          measureId,
          isDecidedElsewhere,
          state,
          stage,
          risk,
          receivedAt: receivedAt.toISOString(),
          findings: counts,
          faults: faults.length,
        }
      : [];
  });
  return { records, ...only(totals) };
}

/** Whether the document in this column is a version or a copy of a measure in the scope. */
export function isOfMeasureIn(documentId: Column, scope: Scope): SQL {
  return sql`exists (select from ${measureMembers} join ${measures} on ${eq(measures.id, measureMembers.measureId)}
    where ${and(eq(measureMembers.id, documentId), isNotNull(measures.state), isIn(scope))})`;
}

export function isIn(scope: Scope): SQL | undefined {
  const isBeneath = scope.institutionId ? sql`${scope.institutionId}::uuid = any(${measures.lineage})` : undefined;
  return and(isBeneath, inRegionsAndQuarters(measures, scope));
}

export function matches(which: Which): SQL | undefined {
  const { category, standard, findingRisk } = which;
  const has = (decision?: Decision): SQL => holds(measures.findings, { category, standard, findingRisk, decision });
  const hasFault = (risk: FindingRisk): SQL => holds(measures.faults, { findingRisk: risk });
  const conditions: Record<ListedCount, SQL | undefined> = {
    measures: isNotNull(measures.state),
    read: inArray(measures.state, ["reviewed", "partial"]),
    reviewed: eq(measures.state, "reviewed"),
    partial: eq(measures.state, "partial"),
    failed: eq(measures.state, "failed"),
    pending: eq(measures.state, "pending"),
    confirmed: has("confirmed"),
    suspected: and(has("suspected"), not(has("confirmed"))),
    confirmedFindings: has("confirmed"),
    suspectedFindings: has("suspected"),
    rejectedFindings: has("rejected"),
    inForceReviewed: and(eq(measures.stage, "in-force"), eq(measures.state, "reviewed")),
    checked: eq(measures.isChecked, true),
    faulted: holds(measures.faults, {}),
    faultsHigh: hasFault("high"),
    faultsMedium: hasFault("medium"),
    faultsLow: hasFault("low"),
  };
  return and(
    conditions[which.count],
    category || standard || findingRisk ? has() : undefined,
    ...MEASURE_FACETS.map((facet) => (which[facet] ? sql`${measures[facet]} = ${which[facet]}` : undefined)),
  );
}

function holds(clauses: Column, like: object): SQL {
  return sql`${clauses} @> ${JSON.stringify([like])}::text::jsonb`;
}
