/** A column from its preview to its removal. */
import { and, desc, eq, inArray, isNotNull, lt, or, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import type { Crawler, Listing } from "#api/common/crawler/index.ts";
import { getInstitution, type Handover, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { documentsChanged } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { collectingEndpoints, Preview, SiteColumn } from "#contract/oversight/collecting/endpoints.ts";
import { COLUMNS_LINK, type ColumnPreview } from "#contract/oversight/collecting/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, countedPage, countWhere, type Page, TOTAL } from "#platform/database/lists.ts";
import { isUniqueViolation } from "#platform/database/violations.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { siteColumns, siteNotices } from "#schema/oversight/collecting.ts";
import { documents } from "#schema/review/documents.ts";
import { columnManagedBy, columnToManage, IS_PREVIEW, IS_REGISTERED } from "./access.ts";
import { nextDue, startDueColumns } from "./schedule.ts";
import { IS_UNCHECKED, ITS_NOTICE, NOTICE_STATE } from "./states.ts";

type Input<Name extends keyof typeof collectingEndpoints> = z.output<(typeof collectingEndpoints)[Name]["input"]>;

/** Well within the time that the portal waits for an answer. */
const PREVIEW_SECONDS = 45;
const PREVIEW_KEPT_MS = 24 * 3600_000;
const MOST_PREVIEWED = 100;

export async function tryColumn(context: Context, crawler: Crawler, input: Input<"tryColumn">): Promise<string> {
  const { db, caller } = context;
  const { address } = input;
  const unitId = await findUnit(db, caller, input.unit);
  await refuseIfTaken(db, unitId, address);
  await audit(context, "view", notice("audit.columnPreviewed", { address }), COLUMNS_LINK);

  const signal = AbortSignal.timeout(PREVIEW_SECONDS * 1000);
  const listing = await crawler.list(address, { mostPages: 2, signal }).catch((error: unknown) => {
    if (signal.aborted) throw Refusal.ofField("address", notice("crawl.tooSlow", { seconds: PREVIEW_SECONDS }));
    throw error instanceof Refusal ? Refusal.ofField("address", error.notice) : error;
  });
  const { entries, pagesRead, pageCount, isWhole, remarks } = listing;
  const first = await tryFirstNotice(crawler, address, listing, signal);
  const preview = { entries: entries.slice(0, MOST_PREVIEWED), pagesRead, pageCount, isWhole, remarks, first };
  const { host } = new URL(address);
  const { institutionId, userId: ownerId } = caller;
  const column = { institutionId, ownerId, unitId, address, host, name: listing.name || host, preview };
  return only(await db.insert(siteColumns).values(column).returning()).id;
}

async function tryFirstNotice(
  crawler: Crawler,
  home: string,
  { entries: [entry] }: Listing,
  signal: AbortSignal,
): Promise<ColumnPreview["first"]> {
  try {
    const found = entry && (await crawler.notice(home, entry, { signal }));
    if (!found) return null;
    return { number: found.number, issuer: found.issuer, attachments: found.attachments.map(({ name }) => name) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.notice };
    if (signal.aborted) return null;
    throw error;
  }
}

async function findUnit(db: Database, { institutionId }: Caller, typed: string): Promise<string> {
  const isExact = sql<boolean>`(${institutions.name} = ${typed} or ${institutions.id}::text = ${typed})`;
  const found = await db
    .select({ id: institutions.id, name: institutions.name, isExact })
    .from(institutions)
    .where(and(isAtOrBeneath(institutions.id, institutionId), or(isExact, containsText([institutions.name], typed))))
    .orderBy(desc(isExact), institutions.name)
    .limit(5);
  const [best, rival] = found;
  if (!best) throw Refusal.ofField("unit", notice("column.unitUnknown"));
  if (!rival || (best.isExact && !rival.isExact)) return best.id;
  throw Refusal.ofField("unit", notice("column.unitAmbiguous", { names: found.map(({ name }) => name).join("、") }));
}

/** A second supervisor's copy would have each measure counted twice. */
async function refuseIfTaken(db: Database, unitId: string, address: string): Promise<void> {
  const [taken] = await db
    .select({ institution: institutions.name })
    .from(siteColumns)
    .innerJoin(institutions, eq(institutions.id, siteColumns.institutionId))
    .where(and(IS_REGISTERED, eq(siteColumns.unitId, unitId), eq(siteColumns.address, address)));
  if (taken) throw Refusal.ofField("address", notice("column.taken", taken));
}

export async function getPreview(db: Database, caller: Caller, id: string): Promise<Preview> {
  const { name, address, unitId, preview } = await columnToManage(db, caller, id, IS_PREVIEW);
  if (!preview) throw new Refusal(notice("record.notFound"));
  return { id, name, address, unitName: (await getInstitution(db, unitId)).name, ...preview };
}

export async function registerColumn(context: Context, { id, name, schedule }: Input<"register">): Promise<void> {
  const { db, caller } = context;
  await db.transaction(async () => {
    const { unitId, address, registeredAt } = await columnToManage(db, caller, id);
    if (registeredAt) return;
    await db.lock(`columns of ${unitId}`);
    await refuseIfTaken(db, unitId, address);
    const now = new Date();
    await db
      .update(siteColumns)
      .set({ name, schedule, preview: null, registeredAt: now, dueAt: now })
      .where(eq(siteColumns.id, id));
    await audit(context, "change", notice("audit.columnRegistered", { address }), COLUMNS_LINK);
  });
  await startDueColumns(context);
}

export function editColumn(context: Context, { id, name, unit, schedule }: Input<"edit">): Promise<void> {
  const { db, caller } = context;
  return db
    .transaction(async () => {
      const column = await columnToManage(db, caller, id, IS_REGISTERED);
      const unitId = await findUnit(db, caller, unit);
      const dueAt =
        column.finishedAt && schedule !== column.schedule ? nextDue(schedule, column.finishedAt) : undefined;
      await db.update(siteColumns).set({ name, unitId, schedule, dueAt }).where(eq(siteColumns.id, id));
      await audit(context, "change", notice("audit.columnEdited", { address: column.address }), COLUMNS_LINK);
      if (unitId === column.unitId) return;

      const isOfColumn = eq(siteNotices.columnId, id);
      await db.update(siteNotices).set({ unitId }).where(isOfColumn);
      const moved = await db
        .select({ id: documents.id })
        .from(documents)
        .innerJoin(siteNotices, ITS_NOTICE)
        .where(isOfColumn);
      await documentsChanged.publish(context, { documentIds: moved.map((document) => document.id) });
    })
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? Refusal.ofField("unit", notice("column.unitHasSame")) : error;
    });
}

export async function collectNow(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  await db.transaction(async () => {
    const { address, phase } = await columnToManage(db, caller, id, IS_REGISTERED);
    if (phase) return;
    await db.update(siteColumns).set({ dueAt: new Date() }).where(eq(siteColumns.id, id));
    await audit(context, "change", notice("audit.columnCollected", { address }), COLUMNS_LINK);
  });
  await startDueColumns(context);
}

export function removeColumn(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { address } = await columnToManage(db, caller, id, IS_REGISTERED);
    const wasFetched = and(eq(siteNotices.columnId, id), isNotNull(siteNotices.trace));
    if ((await db.$count(siteNotices, wasFetched)) > 0) throw new Refusal(notice("column.hasNotices"));
    await db.delete(siteColumns).where(eq(siteColumns.id, id));
    await audit(context, "change", notice("audit.columnRemoved", { address }), COLUMNS_LINK);
  });
}

export async function dropOldPreviews({ db }: Platform, now: Date): Promise<void> {
  const isOld = lt(siteColumns.createdAt, new Date(now.getTime() - PREVIEW_KEPT_MS));
  await db.delete(siteColumns).where(and(IS_PREVIEW, isOld));
}

export async function handOverColumns(db: Database, { fromUserId, toUserId, institutionId }: Handover): Promise<void> {
  await db
    .update(siteColumns)
    .set({ ownerId: toUserId })
    .where(and(eq(siteColumns.ownerId, fromUserId), eq(siteColumns.institutionId, institutionId)));
}

/** Those with a problem come first. */
export async function listColumns(db: Database, caller: Caller, query: Input<"columns">): Promise<Page<SiteColumn>> {
  const { keyword } = query;
  const matches = keyword && containsText([siteColumns.name, siteColumns.address, institutions.name], keyword);
  const { records, total } = await countedPage(query, (limit, offset) =>
    db
      .select({ column: siteColumns, unitName: institutions.name, total: TOTAL })
      .from(siteColumns)
      .innerJoin(institutions, eq(institutions.id, siteColumns.unitId))
      .where(and(columnManagedBy(caller), IS_REGISTERED, matches || undefined))
      .orderBy(sql`${siteColumns.problems} = '[]'`, desc(siteColumns.registeredAt), siteColumns.id)
      .limit(limit)
      .offset(offset),
  );
  const ids = records.map(({ column }) => column.id);
  const tallies = await db
    .select({
      columnId: siteNotices.columnId,
      state: NOTICE_STATE,
      count: countWhere(sql`true`),
      unchecked: countWhere(IS_UNCHECKED),
    })
    .from(siteNotices)
    .where(inArray(siteNotices.columnId, ids))
    .groupBy(sql`1, 2`);
  const rows = records.map(({ column, unitName }) => {
    const counts = { measure: 0, "set-aside": 0, repealed: 0, vanished: 0, failed: 0, waiting: 0, unchecked: 0 };
    for (const { state, count, unchecked } of tallies.filter(({ columnId }) => columnId === column.id)) {
      counts[state] = count;
      counts.unchecked += unchecked;
    }
    const { phase, dueAt, finishedAt } = column;
    const isBusy = phase !== null || (dueAt !== null && dueAt <= new Date());
    const times = { dueAt: dueAt?.toISOString() ?? null, finishedAt: finishedAt?.toISOString() ?? null };
    return { ...column, ...times, unitName, isBusy, counts };
  });
  return { records: rows, total };
}
