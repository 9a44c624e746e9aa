/** What a unit's own reviews say of a quarter. Which measures those are is settled by the `figures` area. */
import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { periodOf } from "#api/reporting/measure-counts/index.ts";
import { CATEGORIES, categoryNames } from "#contract/common/findings.ts";
import { GOVERNMENT_LEVELS } from "#contract/common/people.ts";
import { CHECK_STOPPED, REVISED } from "#contract/oversight/work-orders/values.ts";
import {
  figuresBy,
  HANDLING_ITEMS,
  type Item,
  type LedgerRow,
  type ReturnContent,
  STAGE_ITEMS,
} from "#contract/reporting/returns/values.ts";
import type { Stage } from "#contract/review/documents/values.ts";
import type { Database } from "#platform/database/index.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { measureMembers, measures } from "#schema/reporting/measure-counts.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { particulars } from "#schema/review/particulars.ts";
import { submissions } from "#schema/review/submissions.ts";
import type { UnitReturn } from "./sides.ts";

type Measure = typeof measures.$inferSelect;

/** Lists are newest first. */
type Case = {
  measure: Measure;
  /** Then it is a new measure, even if it has come into force since. */
  cameAsDraft: boolean;
  document: Pick<typeof documents.$inferSelect, "id" | "institutionId" | "title" | "number" | "issuedOn" | "seal">;
  recorded: Pick<typeof particulars.$inferSelect, "documentId" | "documentType" | "governmentLevel" | "exception">[];
  /** In any of its versions. */
  confirmed: Pick<typeof findings.$inferSelect, "standard" | "category">[];
  orders: Pick<typeof workOrders.$inferSelect, "title" | "handling" | "outcome" | "findings">[];
};

export async function computeReturn(db: Database, { task, unit }: UnitReturn): Promise<ReturnContent> {
  const isCounted = and(
    eq(measures.institutionId, unit.id),
    eq(measures.period, periodOf(task)),
    inArray(measures.state, ["reviewed", "partial"]),
  );
  // What a supervisor uploaded under the unit's name is unknown to the unit until a work order tells it.
  const cases = (await loadCases(db, unit.id, isCounted)).filter(
    ({ document, orders }) => document.institutionId === unit.id || orders.length > 0,
  );
  const judged = cases.map((each) => {
    const row = rowOf(each);
    const isProblem = hadProblem(each);
    return { row, isProblem, items: itemsOf(each, row, isProblem) };
  });
  return {
    figures: figuresBy(
      (item, column) =>
        judged.filter(
          ({ row, items }) =>
            items.includes(item) && (column === "total" || column === (row.documentType ?? "untyped")),
        ).length,
    ),
    ledger: judged.filter(({ isProblem }) => isProblem).map(({ row }) => row),
    contact: "",
    explanation: "",
  };
}

function stageOf({ measure, cameAsDraft }: Case): Stage {
  return cameAsDraft ? "draft" : measure.stage;
}

function itemsOf(each: Case, row: LedgerRow, isProblem: boolean): Item[] {
  const stage = stageOf(each);
  const items: Item[] = [STAGE_ITEMS[stage].reviewed];
  if (isProblem) items.push(STAGE_ITEMS[stage].problems);
  if (isProblem && row.handling) items.push(HANDLING_ITEMS[row.handling]);
  if (!isProblem && each.measure.findings.some(({ decision }) => decision === "suspected")) items.push("suspected");
  if (row.circumstance) items.push("exceptions");
  return items;
}

/** A return reports what was found, so a problem still counts once it has been mended, though not once it is rejected. */
function problemsOf({ measure, confirmed }: Case): Case["confirmed"] {
  const isRejected = (standard: string): boolean =>
    measure.findings.some((finding) => finding.standard === standard && finding.decision === "rejected");
  return [
    ...measure.findings.filter(({ decision }) => decision === "confirmed"),
    ...confirmed.filter(({ standard }) => !isRejected(standard)),
  ];
}

function hadProblem(each: Case): boolean {
  return (
    problemsOf(each).length > 0 ||
    each.orders.some(({ findings: ordered, outcome }) => ordered.length > 0 && outcome !== CHECK_STOPPED)
  );
}

function rowOf(each: Case): LedgerRow {
  const { measure, document, recorded, orders } = each;
  const [order] = orders;
  const problems = problemsOf(each);
  const isMended = (measure.risk === "none" || measure.risk === "questions") && problems.length > 0;
  // The unit's own titles are looked up for each reader. That of a supervisor's upload closes with its work order.
  const isNamed = document.institutionId !== measure.institutionId && measure.stage === "in-force";
  // Of a complaint's document the unit knows only what the order calls it.
  const named = document.seal
    ? { title: order?.title ?? "", number: "", issuedOn: null }
    : { title: isNamed ? document.title : "", number: (isNamed && document.number) || "", issuedOn: document.issuedOn };
  return {
    id: measure.id,
    documentId: document.id,
    ...named,
    stage: stageOf(each),
    documentType: recorded.find(({ documentType }) => documentType)?.documentType ?? null,
    governmentLevel:
      recorded.find(({ governmentLevel }) => governmentLevel)?.governmentLevel ??
      GOVERNMENT_LEVELS.find((level) => level === measure.level) ??
      null,
    problem: CATEGORIES.filter((name) => problems.some(({ category }) => category === name))
      .map((category) => categoryNames[category].zh)
      .join("；"),
    handling: order?.handling ?? (isMended ? REVISED : null),
    outcome: order?.outcome ?? null,
    circumstance: recorded.find(({ documentId }) => documentId === document.id)?.exception?.ground ?? null,
  };
}

async function loadCases(db: Database, unitId: string, isCounted: SQL | undefined): Promise<Case[]> {
  const { id, institutionId, title, number, issuedOn, seal } = documents;
  // A measure has the id of its first version, and only a draft can be submitted.
  const cameAsDraft = sql<boolean>`(exists (select from ${documents} v where v.id = ${measures.id} and v.stage = 'draft')
    or exists (select from ${submissions} s where s.document_id = ${measures.id}))`;
  const standing = await db
    .select({ measure: measures, cameAsDraft, document: { id, institutionId, title, number, issuedOn, seal } })
    .from(measures)
    .innerJoin(documents, eq(documents.id, measures.documentId))
    .where(isCounted)
    .orderBy(measures.receivedAt, measures.id);
  const cases = new Map<string, Case>(
    standing.map((row) => [row.measure.id, { ...row, recorded: [], confirmed: [], orders: [] }]),
  );

  const { measureId } = measureMembers;
  const isMember = inArray(measureId, db.select({ id: measures.id }).from(measures).where(isCounted));
  const { documentId, documentType, governmentLevel, exception } = particulars;
  for (const row of await db
    .select({ measureId, documentId, documentType, governmentLevel, exception })
    .from(particulars)
    .innerJoin(measureMembers, eq(measureMembers.id, documentId))
    .where(isMember)
    .orderBy(desc(particulars.savedAt)))
    cases.get(row.measureId)?.recorded.push(row);

  for (const row of await db
    .select({ measureId, standard: findings.standard, category: findings.category })
    .from(findings)
    .innerJoin(measureMembers, eq(measureMembers.id, findings.documentId))
    .where(and(isMember, eq(findings.decision, "confirmed"))))
    cases.get(row.measureId)?.confirmed.push(row);

  const { handling, outcome } = workOrders;
  for (const row of await db
    .select({ measureId, title: workOrders.title, handling, outcome, findings: workOrders.findings })
    .from(workOrders)
    .innerJoin(measureMembers, eq(measureMembers.id, workOrders.id))
    .where(and(isMember, eq(workOrders.unitId, unitId)))
    .orderBy(desc(workOrders.createdAt)))
    cases.get(row.measureId)?.orders.push(row);
  return [...cases.values()];
}
