/** Orders as their readers are shown them. */
import { and, desc, eq, getTableColumns, lt, ne, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { getUser } from "#api/identity/accounts/index.ts";
import { type Document, visibleTo } from "#api/review/documents/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { Caller } from "#contract/common/people.ts";
import type {
  OrderEntry,
  OrderSummary,
  WorkOrder,
  workOrderEndpoints,
} from "#contract/oversight/work-orders/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { workOrderExperts, workOrders } from "#schema/oversight/work-orders.ts";
import { documents } from "#schema/review/documents.ts";
import { findComplaint, isConfidential } from "./complaints.ts";
import { findDocument } from "./document-access.ts";
import { historyOf } from "./history.ts";
import { describeRevision } from "./revisions.ts";
import { hasAnySide, isExpert, type OrderWithSides, orderToSee, sidesOf } from "./sides.ts";

type ListQuery = z.output<typeof workOrderEndpoints.list.input>;

export function isOverdue(now = new Date()): SQL<boolean> {
  return sql`(${and(eq(workOrders.state, "open"), lt(workOrders.dueOn, dayOf(now)))})`;
}

function isWaitingFor(caller: Caller): SQL<boolean> {
  const { issuer, unit } = sidesOf(caller);
  return sql`(${or(
    and(unit, eq(workOrders.state, "open")),
    and(issuer, eq(workOrders.state, "answered"), eq(workOrders.ownerId, caller.userId)),
    and(isExpert(caller, eq(workOrderExperts.isAwaited, true)), ne(workOrders.state, "closed")),
  )})`;
}

/** Newest first. */
export async function listOrders(db: Database, caller: Caller, query: ListQuery): Promise<Page<OrderSummary>> {
  const { keyword, show, side, source } = query;
  const unitNamed = (words: string): SQL =>
    sql`${workOrders.unitId} in (select ${institutions.id} from ${institutions} where ${containsText([institutions.name], words)})`;
  const matching = and(
    side ? sidesOf(caller)[side] : hasAnySide(caller),
    keyword ? or(containsText([workOrders.title, workOrders.number], keyword), unitNamed(keyword)) : undefined,
    source && eq(workOrders.source, source),
    show === "waiting" ? isWaitingFor(caller) : show === "overdue" ? isOverdue() : show && eq(workOrders.state, show),
  );
  return { records: await summaries(db, caller, matching, query), total: await db.$count(workOrders, matching) };
}

async function summaries(
  db: Database,
  caller: Caller,
  matching: SQL | undefined,
  paging: Paging,
): Promise<OrderSummary[]> {
  const issuer = alias(institutions, "issuer");
  const unit = alias(institutions, "unit");
  const { findings: _, ...columns } = getTableColumns(workOrders);
  const rows = await db
    .select({
      ...columns,
      issuerName: issuer.name,
      unitName: unit.name,
      ownerName: users.displayName,
      isOverdue: isOverdue(),
      isWaitingForCaller: isWaitingFor(caller),
    })
    .from(workOrders)
    .innerJoin(issuer, eq(issuer.id, workOrders.issuerId))
    .innerJoin(unit, eq(unit.id, workOrders.unitId))
    .innerJoin(users, eq(users.id, workOrders.ownerId))
    .where(matching)
    .orderBy(desc(workOrders.createdAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function getOrder(db: Database, caller: Caller, id: string): Promise<WorkOrder> {
  const order = await orderToSee(db, caller, id);
  return describeOrder(db, caller, order, await findVisible(db, caller, order.documentId));
}

/** The order as its `sides` are shown it. `document` is its document, if that is theirs to see. */
export async function describeOrder(
  db: Database,
  caller: Caller,
  order: OrderWithSides,
  document: Document | undefined,
): Promise<WorkOrder> {
  const isExpertOnly = order.sides.every((side) => side === "expert");
  const history: OrderEntry[] = [];
  for (const { revisionId, keptRevision, ...entry } of await historyOf(db, order)) {
    const revised = isExpertOnly ? undefined : await findVisible(db, caller, revisionId);
    const revision = revised && (keptRevision ?? (await describeRevision(db, order, revised)));
    history.push({ ...entry, revision: revision ?? (revisionId ? "unavailable" : null) });
  }
  // What was written on a complaint's document is the issuer's working notes.
  const isWithoutNotes = !document && (await findDocument(db, order.documentId))?.seal;
  return {
    ...order,
    ...only(await summaries(db, caller, eq(workOrders.id, order.id), { pageNum: 1, pageSize: 1 })),
    handlerName: order.handlerId && (await getUser(db, order.handlerId)).displayName,
    document: document ?? null,
    findings: order.findings.map((finding) => (isWithoutNotes ? { ...finding, reason: "", suggestion: "" } : finding)),
    isConfidential: await isConfidential(db, order),
    complaint: (order.sides.includes("issuer") && (await findComplaint(db, order.id))) || null,
    revision: history.findLast(({ kind }) => kind === "answered")?.revision ?? null,
    history,
  };
}

async function findVisible(db: Database, caller: Caller, id: string | null | undefined): Promise<Document | undefined> {
  const [document] = id
    ? await db
        .select()
        .from(documents)
        .where(and(eq(documents.id, id), visibleTo(caller)))
    : [];
  return document;
}
