import { and, asc, count, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Caller } from "#contract/common/people.ts";
import type { ItemFilters, TaskItem } from "#contract/oversight/tasks/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { CLAUSE_ID, documents, findings } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, itemsOfTask, type Task } from "./access.ts";
import { countOf, FACETS, facetsOf, fromFindings, ITEM_STATE, isCountedIn, riskIn, WAS_READ } from "./counting.ts";
import { isOutOfScope } from "./scope.ts";

/** A condition on `taskItems` joined to `documents`. */
export function itemsMatching(task: Task, caller: Caller, filters: ItemFilters): SQL | undefined {
  const { keyword, state, decision, clause, assignee } = filters;
  const facets = facetsOf(task);
  const chosen = FACETS.flatMap((name) =>
    filters[name] ? [{ ...facets[name], key: sql`${filters[name]}::text` }] : [],
  );
  const finding = and(decision && eq(findings.decision, decision), clause ? eq(CLAUSE_ID, clause) : undefined);
  return and(
    itemsOfTask(task, caller),
    keyword ? containsText([taskItems.path, documents.title, documents.number, documents.issuer], keyword) : undefined,
    state && eq(ITEM_STATE, state),
    assignee === "nobody" ? isNull(taskItems.assigneeId) : assignee ? eq(taskItems.assigneeId, assignee) : undefined,
    finding || chosen.length > 0 ? WAS_READ : undefined,
    ...chosen.map(({ keys, key }) => sql`${key} = any(${keys})`),
    finding &&
      sql`exists (select ${fromFindings(task, and(finding, ...chosen.map(({ holds, key }) => holds?.(key))))})`,
  );
}

/** In the order in which they came. */
export async function listItems(
  db: Database,
  caller: Caller,
  task: Task,
  query: ItemFilters & Paging,
): Promise<Page<TaskItem>> {
  const matching = itemsMatching(task, caller, query);
  const twins = alias(taskItems, "twins");
  const rows = await db
    .select({
      item: taskItems,
      document: documents,
      isOutOfScope: isOutOfScope(task),
      state: ITEM_STATE,
      risk: riskIn(task),
      duplicateOf: twins.path,
      unit: { id: institutions.id, name: institutions.name },
      assignee: { id: users.id, name: users.displayName },
    })
    .from(taskItems)
    .leftJoin(documents, ITS_DOCUMENT)
    .leftJoin(twins, eq(twins.id, taskItems.duplicateOfId))
    .leftJoin(institutions, eq(institutions.id, taskItems.unitId))
    .leftJoin(users, eq(users.id, taskItems.assigneeId))
    .where(matching)
    .orderBy(asc(taskItems.createdAt), taskItems.id)
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  const readIds = rows.flatMap(({ risk, document }) => (risk && document ? document.id : []));
  const tallies = await db
    .select({
      documentId: findings.documentId,
      counts: { suspected: countOf("suspected"), confirmed: countOf("confirmed"), rejected: countOf("rejected") },
    })
    .from(findings)
    .where(and(inArray(findings.documentId, readIds), isCountedIn(task)))
    .groupBy(findings.documentId);
  const { total } = only(
    await db.select({ total: count() }).from(taskItems).leftJoin(documents, ITS_DOCUMENT).where(matching),
  );

  const countsOf = new Map<string | null, TaskItem["findings"]>(tallies.map((each) => [each.documentId, each.counts]));
  const records = rows.map(({ item, document, ...rest }) => ({
    ...item,
    ...rest,
    title: document?.title ?? null,
    number: document?.number ?? item.details.number ?? null,
    issuer: document?.issuer ?? item.details.issuer ?? null,
    issuedOn: document?.issuedOn ?? item.details.issuedOn ?? null,
    isSpotCheck: item.origin === "spot-check",
    findings: countsOf.get(item.documentId) ?? {
      suspected: 0,
      confirmed: 0,
      rejected: 0,
    },
    problems: item.problem ? [item.problem] : item.isDueAgain ? [] : (document?.problems ?? []),
    watchHits: item.watchHits.filter(({ word }) => task.watchWords.includes(word)),
  }));
  return { records, total };
}
