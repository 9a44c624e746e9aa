/** With `clauses.ts` and `unlike-versions.ts`, what is counted. After a change to any, raise `DEFINITION_VERSION`. */
import type { Institution } from "#api/identity/accounts/index.ts";
import type { Document } from "#api/review/documents/index.ts";
import { isOpenQuestion, isPending, overallRisk } from "#contract/common/findings.ts";
import type { Industry } from "#contract/common/industries.ts";
import type { MeasureSource } from "#contract/reporting/measure-counts/values.ts";
import type { MeasureRisk } from "#contract/review/documents/values.ts";
import type { workOrders } from "#schema/oversight/work-orders.ts";
import type { measures } from "#schema/reporting/measure-counts.ts";
import type { findings } from "#schema/review/documents.ts";
import { type Clause, clausesOf, faultsAmong, isCounted, rulingsOf, toCounted } from "./clauses.ts";
import { periodAt } from "./periods.ts";

/** Stored figures of another version are made anew at the next start. */
export const DEFINITION_VERSION = 4;

export type Measure = typeof measures.$inferSelect;

/** The last three are what its task says of it, and null outside a task. A website's column also names the unit. */
type Member = Pick<
  Document,
  "id" | "institutionId" | "seriesId" | "origin" | "stage" | "status" | "title" | "createdAt"
> & { originalId: string | null; unitId: string | null; industry: Industry | null };

type Finding = Pick<
  typeof findings.$inferSelect,
  "id" | "documentId" | "quote" | "standard" | "category" | "risk" | "source" | "decision" | "decidedInId"
>;

type Order = Pick<
  typeof workOrders.$inferSelect,
  "id" | "issuerId" | "unitId" | "documentId" | "documentStage" | "outcome" | "createdAt" | "findings"
>;

/** Documents and orders are oldest first, and there is at least one of either. `unlikeIds` are no real versions. */
export type Family = { documents: Member[]; findings: Finding[]; orders: Order[]; unlikeIds: string[] };

export type Unit = Pick<Institution, "id" | "lineage" | "regionCode" | "level" | "isPersonal">;

/** A spot check's copy is no version of the measure. Neither is whatever was made from a copy or from a sample. */
export function versionsOf({ documents, unlikeIds }: Family): Member[] {
  const foreign = documents.filter(({ origin }) => origin === "sample" || origin === "spot-check");
  return documents.filter(
    ({ id, seriesId }) => !unlikeIds.includes(id) && !foreign.some((other) => other.seriesId === seriesId),
  );
}

function wasRead({ status }: Member): boolean {
  return status === "reviewed" || status === "partial";
}

/**
 * The latest version that was read, or else the latest. Once a version is in force only those in force are candidates:
 * a clean draft does nothing about the text that still binds people.
 */
export function standingVersion(family: Family): Member | undefined {
  const versions = versionsOf(family);
  const inForce = versions.filter(({ stage }) => stage === "in-force");
  const candidates = inForce.length > 0 ? inForce : versions;
  return candidates.findLast(wasRead) ?? candidates.at(-1);
}

/** The institution that issued the measure. What a supervisor uploaded is the unit's that its task, case or order names. */
export function unitIdOf(family: Family): string | undefined {
  const first = versionsOf(family)[0] ?? family.documents[0];
  if (!first) return family.orders[0]?.unitId;
  const order = family.orders.find(({ issuerId }) => issuerId === first.institutionId);
  return first.unitId ?? order?.unitId ?? first.institutionId;
}

/** The industry that its task gave it. Without one, the classifier must read the standing version. */
export function givenIndustry(family: Family): Industry | undefined {
  return versionsOf(family).find(({ industry }) => industry)?.industry ?? undefined;
}

export function measureOf(family: Family, unit: Unit, industry: Industry): Measure {
  const first = versionsOf(family)[0] ?? family.documents[0];
  const beginning = first ?? family.orders[0];
  if (!beginning) throw new Error("A family has neither a document nor a work order");
  const isReal = !unit.isPersonal && first?.origin !== "sample";
  const version = isReal ? standingVersion(family) : undefined;
  const isAbove = (id: string | null): boolean => isReal && id !== null && id !== unit.id && unit.lineage.includes(id);
  const rulings = rulingsOf(family, isAbove);
  const faults = faultsAmong(rulings);
  const clauses = version && wasRead(version) ? clausesOf(family, version.id, rulings) : [];
  return {
    id: beginning.id,
    documentId: version?.id ?? null,
    state: version ? (isPending(version.status) ? "pending" : version.status) : null,
    institutionId: unit.id,
    lineage: unit.lineage,
    regionCode: unit.regionCode ?? "",
    level: unit.level,
    // The first arrival, so that a later version or analysis never moves it out of a quarter already reported on.
    receivedAt: beginning.createdAt,
    period: periodAt(beginning.createdAt),
    stage: version?.stage ?? "in-force",
    risk: version && wasRead(version) ? riskOf(version, clauses) : null,
    industry,
    source: sourceOf(family, first),
    findings: clauses.filter(isCounted).map(toCounted),
    isChecked: faults.length > 0 || family.documents.some((document) => isCleared(family, document, isAbove)),
    faults: faults.map(toCounted),
  };
}

function sourceOf({ orders: [order] }: Family, first: Member | undefined): MeasureSource {
  if (!first || (order && order.createdAt < first.createdAt)) return "work-order";
  if (first.origin === "website") return "website";
  if (first.industry) return "task";
  return first.origin === "paste" ? "paste" : "upload";
}

function riskOf({ status }: Member, clauses: readonly Clause[]): MeasureRisk {
  const standing = clauses.filter(({ decision }) => decision !== "rejected");
  const risks = standing.filter(isCounted).map(({ risk }) => risk);
  const risk = overallRisk(status, risks) ?? "unread";
  return risk === "none" && standing.length > 0 ? "questions" : risk;
}

/** A check that left pages unread or findings undecided has cleared nothing, and must not count as a clean one. */
function isCleared(family: Family, document: Member, isAbove: (id: string | null) => boolean): boolean {
  const own = family.findings.filter(({ documentId }) => documentId === document.id);
  return (
    (isAbove(document.institutionId) ||
      own.some(({ decision, decidedInId }) => decision !== "suspected" && isAbove(decidedInId))) &&
    !family.unlikeIds.includes(document.id) &&
    document.stage === "in-force" &&
    document.status === "reviewed" &&
    !own.some((finding) => finding.decision === "suspected" && !isOpenQuestion(finding))
  );
}
