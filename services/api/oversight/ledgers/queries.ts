import { and, count, countDistinct, desc, eq, isNull, sql } from "drizzle-orm";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { isCountedIn, type Task } from "#api/oversight/tasks/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type {
  LedgerEntry,
  LedgerFigures,
  LedgerFilters,
  LedgerMeasure,
  LedgerRecord,
  LedgerSummary,
  LedgerUnit,
} from "#contract/oversight/ledgers/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import {
  containsText,
  countedPage,
  countWhere,
  isAnyOf,
  type Page,
  type Paging,
  TOTAL,
} from "#platform/database/lists.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { ledgerEntries, ledgers } from "#schema/oversight/ledgers.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { findings } from "#schema/review/documents.ts";
import { askedIn, countsOn, isCountedAs, isLateOn, measures } from "./measures.ts";
import { answerersAt, dayOfLedger, hasAnySide, ITS_TASK, type SeenLedger } from "./sides.ts";

const ITS_UNIT = eq(institutions.id, measures.unitId);

const COLUMNS = {
  id: measures.id,
  unitId: measures.unitId,
  documentId: measures.documentId,
  title: measures.title,
  number: measures.number,
  issuedOn: measures.issuedOn,
  state: measures.state,
  dueOn: measures.dueOn,
};

export function listLedgers(db: Database, caller: Caller, paging: Paging): Promise<Page<LedgerSummary>> {
  return countedPage(paging, (limit, offset) =>
    db
      .select({
        id: tasks.id,
        name: tasks.name,
        issuerName: institutions.name,
        dueOn: ledgers.dueOn,
        isClosed: sql<boolean>`${tasks.status} = 'finished'`,
        total: TOTAL,
      })
      .from(ledgers)
      .innerJoin(tasks, ITS_TASK)
      .innerJoin(institutions, eq(institutions.id, tasks.institutionId))
      .where(hasAnySide(caller))
      .orderBy(desc(ledgers.createdAt))
      .limit(limit)
      .offset(offset),
  );
}

export async function recordOf(db: Database, seen: SeenLedger): Promise<LedgerRecord> {
  const { task, ledger, isSupervisor, shown, day } = seen;
  return {
    id: task.id,
    name: task.name,
    issuerName: (await getInstitution(db, task.institutionId)).name,
    dueOn: ledger?.dueOn ?? null,
    isClosed: task.status === "finished",
    note: ledger?.note ?? "",
    isSupervisor,
    counts: only(await db.select(countsOn(day)).from(measures).where(shown)),
    withoutUnit: isSupervisor ? await countWithoutUnit(db, task) : 0,
    samples: isSupervisor && ledger ? ledger.samples : [],
  };
}

function countWithoutUnit(db: Database, { id }: Task): Promise<number> {
  return db.$count(sql`${measures}`, and(eq(measures.taskId, id), isNull(measures.unitId)));
}

/** Undefined for a task that has no ledger. */
export async function figuresOfLedger(db: Database, task: Task): Promise<LedgerFigures | undefined> {
  const [ledger] = await db.select().from(ledgers).where(eq(ledgers.taskId, task.id));
  if (!ledger) return undefined;
  const day = dayOfLedger(task);
  const figures = await db
    .select({
      counts: countsOn(day),
      units: countDistinct(measures.unitId),
      lateUnits: sql`count(distinct ${measures.unitId}) filter (where ${isLateOn(day)})`.mapWith(Number),
      drawn: countWhere(sql`${measures.wasDrawn}`),
    })
    .from(measures)
    .where(askedIn(task.id));
  return { ...only(figures), dueOn: ledger.dueOn, withoutUnit: await countWithoutUnit(db, task) };
}

export async function listUnits(db: Database, { shown, day }: SeenLedger, paging: Paging): Promise<Page<LedgerUnit>> {
  const counts = countsOn(day);
  const { records, total } = await countedPage(paging, (limit, offset) =>
    db
      .select({ unitId: institutions.id, name: institutions.name, counts, total: TOTAL })
      .from(measures)
      .innerJoin(institutions, ITS_UNIT)
      .where(shown)
      .groupBy(institutions.id)
      .orderBy(desc(counts.late), desc(counts.owed), institutions.name, institutions.id)
      .limit(limit)
      .offset(offset),
  );
  const staff = await answerersAt(db, records);
  return { total, records: records.map((unit) => ({ ...unit, id: unit.unitId, hasStaff: staff.has(unit.unitId) })) };
}

export async function listMeasures(
  db: Database,
  caller: Caller,
  { task, isSupervisor, shown, day }: SeenLedger,
  { keyword, state, unitId, ...paging }: LedgerFilters & Paging,
): Promise<Page<LedgerMeasure>> {
  const matching = and(
    shown,
    keyword ? containsText([sql`${measures.title}`, sql`${measures.number}`, institutions.name], keyword) : undefined,
    state && isCountedAs(state, day),
    unitId ? eq(measures.unitId, unitId) : undefined,
  );
  const { records, total } = await countedPage(paging, (limit, offset) =>
    db
      .select({ ...COLUMNS, unitName: institutions.name, isLate: isLateOn(day), total: TOTAL })
      .from(measures)
      .innerJoin(institutions, ITS_UNIT)
      .where(matching)
      .orderBy(institutions.name, institutions.id, sql`${measures.issuedOn} desc nulls last`, measures.id)
      .limit(limit)
      .offset(offset),
  );
  const documentIds = isSupervisor ? records.flatMap(({ documentId }) => documentId ?? []) : [];
  const problems = await db
    .select({ documentId: findings.documentId, confirmed: count() })
    .from(findings)
    .where(and(isAnyOf(findings.documentId, documentIds), eq(findings.decision, "confirmed"), isCountedIn(task)))
    .groupBy(findings.documentId);
  const problemsOf = new Map(problems.map(({ documentId, confirmed }) => [documentId, confirmed]));
  const entries = await entriesOf(db, records);
  return {
    total,
    records: records.map(({ documentId, ...measure }) => ({
      ...measure,
      isOwn: measure.unitId === caller.institutionId,
      review: isSupervisor && documentId ? { documentId, confirmed: problemsOf.get(documentId) ?? 0 } : null,
      entries: entries.get(`${measure.id} ${measure.unitId}`) ?? [],
    })),
  };
}

/** By item and unit, since what one unit said is neither shown to another nor put down to it. */
async function entriesOf(db: Database, items: readonly { id: string }[]): Promise<Map<string, LedgerEntry[]>> {
  const { id, itemId, unitId, act, reason, doneOn, createdAt } = ledgerEntries;
  const itemIds = items.map((item) => item.id);
  const rows = await db
    .select({ id, itemId, unitId, act, reason, doneOn, createdAt, byName: users.displayName })
    .from(ledgerEntries)
    .innerJoin(users, eq(users.id, ledgerEntries.userId))
    .where(isAnyOf(itemId, itemIds))
    .orderBy(createdAt);
  const entries = new Map<string, LedgerEntry[]>();
  for (const row of rows) {
    const key = `${row.itemId} ${row.unitId}`;
    entries.set(key, [...(entries.get(key) ?? []), { ...row, createdAt: row.createdAt.toISOString() }]);
  }
  return entries;
}
