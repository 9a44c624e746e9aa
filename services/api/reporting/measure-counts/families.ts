/** Gathers what belongs to one measure: its versions, the spot checks' copies, its work orders and their answers. */
import { and, eq, sql } from "drizzle-orm";
import { ITS_NOTICE } from "#api/oversight/collecting/index.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import { users } from "#schema/identity/accounts.ts";
import { siteNotices } from "#schema/oversight/collecting.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";
import { measureMembers } from "#schema/reporting/measure-counts.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { caseFiles } from "#schema/review/submissions.ts";
import type { Family } from "./definition.ts";
import { findUnlikeVersions } from "./unlike-versions.ts";

/**
 * The whole families of these documents and work orders, which may have been removed. `formerIds` are the measures
 * that any of it was counted under until now: a family that has split or merged comes back with all its parts.
 */
export async function loadFamilies(
  db: Database,
  ids: readonly string[],
): Promise<{ families: Family[]; formerIds: string[] }> {
  const leaders = new Map(ids.map((id) => [id, id]));
  const leaderOf = (id: string): string => {
    const next = leaders.get(id) ?? id;
    return next === id ? id : leaderOf(next);
  };
  const formerIds = new Set<string>();
  for (let fresh = [...leaders.keys()]; fresh.length > 0; ) {
    const links = await linksOf(db, fresh);
    fresh = [...new Set(links.map(({ other }) => other))].filter((id) => !leaders.has(id));
    for (const id of fresh) leaders.set(id, id);
    for (const { id, other, former } of links) {
      if (former) formerIds.add(former);
      else leaders.set(leaderOf(other), leaderOf(id));
    }
  }

  const families = new Map<string, Family>();
  function familyOf(id: string): Family {
    const family = families.get(leaderOf(id)) ?? { documents: [], findings: [], orders: [], unlikeIds: [] };
    families.set(leaderOf(id), family);
    return family;
  }
  const members = [...leaders.keys()];
  for (const document of await loadDocuments(db, members)) familyOf(document.id).documents.push(document);
  for (const order of await loadOrders(db, members)) familyOf(order.id).orders.push(order);
  for (const finding of await loadFindings(db, members)) familyOf(finding.documentId).findings.push(finding);
  for (const family of families.values()) family.unlikeIds = await findUnlikeVersions(db, family);
  return { families: [...families.values()], formerIds: [...formerIds] };
}

type Link = { id: string; other: string; former: string | null };

function linksOf(db: Database, ids: readonly string[]): Promise<Link[]> {
  const pairs = [
    [taskItems, taskItems.documentId, taskItems.originalId],
    [workOrders, workOrders.id, workOrders.documentId],
    [workOrderEntries, workOrderEntries.orderId, workOrderEntries.revisionId],
  ] as const;
  const bothWays = pairs.flatMap(([table, one, other]) => [
    sql`select ${one}, ${other}, null from ${table} where ${isAnyOf(one, ids)} and ${other} is not null`,
    sql`select ${other}, ${one}, null from ${table} where ${isAnyOf(other, ids)} and ${one} is not null`,
  ]);
  return db.execute<Link>(sql`
    select ${measureMembers.id} as id, fellow.id as other, fellow.measure_id as former from ${measureMembers}
      join ${measureMembers} as fellow using (measure_id) where ${isAnyOf(measureMembers.id, ids)}
    union all select ${documents.id}, version.id, null from ${documents}
      join ${documents} as version using (series_id) where ${isAnyOf(documents.id, ids)}
    union all ${sql.join(bothWays, sql` union all `)}`);
}

function loadDocuments(db: Database, ids: readonly string[]): Promise<Family["documents"]> {
  const { id, institutionId, seriesId, origin, stage, status, title, createdAt } = documents;
  return db
    .select({
      ...{ id, institutionId, seriesId, origin, stage, status, title, createdAt },
      originalId: taskItems.originalId,
      unitId: sql<string | null>`coalesce(${taskItems.unitId}, ${caseFiles.paperDrafterId}, ${siteNotices.unitId})`,
      industry: taskItems.industry,
    })
    .from(documents)
    .leftJoin(taskItems, eq(taskItems.documentId, id))
    .leftJoin(caseFiles, and(eq(caseFiles.seriesId, seriesId), eq(caseFiles.reviewerId, institutionId)))
    .leftJoin(siteNotices, ITS_NOTICE)
    .where(isAnyOf(id, ids))
    .orderBy(createdAt, documents.revision, id);
}

function loadFindings(db: Database, ids: readonly string[]): Promise<Family["findings"]> {
  const { id, documentId, quote, standard, category, risk, source, decision } = findings;
  return db
    .select({
      ...{ id, documentId, quote, standard, category, risk, source, decision },
      decidedInId: sql<string | null>`coalesce(${findings.decidedInId}, ${users.institutionId})`,
    })
    .from(findings)
    .leftJoin(users, eq(users.id, findings.decidedById))
    .where(isAnyOf(documentId, ids))
    .orderBy(findings.start, id);
}

function loadOrders(db: Database, ids: readonly string[]): Promise<Family["orders"]> {
  const { id, issuerId, unitId, documentId, documentStage, outcome, createdAt } = workOrders;
  return db
    .select({ id, issuerId, unitId, documentId, documentStage, outcome, createdAt, findings: workOrders.findings })
    .from(workOrders)
    .where(isAnyOf(id, ids))
    .orderBy(createdAt, id);
}
