/** The one definition of what is counted. After a change to it, raise `DEFINITION_VERSION`. */
import type { Institution } from "#api/accounts/index.ts";
import { type Document, wordingOf } from "#api/documents/index.ts";
import type { MeasureSource } from "#contract/values/figures.ts";
import type { Industry } from "#contract/values/industries.ts";
import { FINDING_RISKS, isPending, overallRisk } from "#contract/values/review.ts";
import { CHECK_STOPPED } from "#contract/values/work-orders.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import type { findings } from "#schema/documents.ts";
import type { CountedFinding, measures } from "#schema/figures.ts";
import type { workOrders } from "#schema/work-orders.ts";
import { periodAt } from "./periods.ts";

/** Stored figures of another version are made anew at the next start. */
export const DEFINITION_VERSION = 2;

export type Measure = typeof measures.$inferSelect;

/** The last three are what its task says of it, and null outside a task. */
type Member = Pick<
  Document,
  "id" | "institutionId" | "seriesId" | "origin" | "stage" | "status" | "title" | "createdAt"
> & { originalId: string | null; unitId: string | null; industry: Industry | null };

type Finding = Pick<
  typeof findings.$inferSelect,
  "id" | "documentId" | "quote" | "standard" | "category" | "risk" | "decision" | "decidedInId"
>;

type Order = Pick<
  typeof workOrders.$inferSelect,
  "id" | "issuerId" | "unitId" | "documentId" | "documentStage" | "outcome" | "createdAt" | "findings"
>;

/** Documents and orders are oldest first, and there is at least one of either. */
export type Family = { documents: Member[]; findings: Finding[]; orders: Order[] };

export type Unit = Pick<Institution, "id" | "lineage" | "regionCode" | "level" | "isPersonal">;

/** A spot check's copy is no version of the measure. Neither is whatever was made from a copy or from a sample. */
function versionsOf({ documents }: Family): Member[] {
  const foreign = documents.filter(({ origin }) => origin === "sample" || origin === "spot-check");
  return documents.filter(({ seriesId }) => !foreign.some((other) => other.seriesId === seriesId));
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

/** The institution that issued the measure. What a supervisor uploaded is the unit's that its task or its order names. */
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
  const { isChecked, faults } = isReal ? supervisionOf(family, unit) : { isChecked: false, faults: [] };
  const counted = version && wasRead(version) ? findingsOf(family, version, faults) : [];
  const risks = counted.filter(({ decision }) => decision !== "rejected").map(({ findingRisk }) => findingRisk);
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
    risk: version && wasRead(version) ? (overallRisk(version.status, risks) ?? "unread") : null,
    industry,
    source: sourceOf(family, first),
    findings: counted,
    isChecked,
    faults: distinct(faults.filter(({ wasInForce }) => wasInForce)).map(({ risk }) => risk),
  };
}

function sourceOf({ orders: [order] }: Family, first: Member | undefined): MeasureSource {
  if (!first || (order && order.createdAt < first.createdAt)) return "work-order";
  if (first.industry) return "task";
  return first.origin === "paste" ? "paste" : "upload";
}

type Clause = Pick<Finding, "quote" | "standard" | "category" | "risk">;

/** A finding that an institution above confirmed, in the version `versionId` or in a copy of it. */
type Fault = Clause & { versionId: string | null; wasInForce: boolean };

function keyOf({ standard, quote }: Clause): string {
  return `${standard} ${wordingOf(quote)}`;
}

/** One clause may have been confirmed on the document, on a copy and in an order. It counts once, at its worst. */
function distinct(faults: readonly Fault[]): Fault[] {
  const mildestFirst = faults.toSorted((a, b) => FINDING_RISKS.indexOf(b.risk) - FINDING_RISKS.indexOf(a.risk));
  return [...new Map(mildestFirst.map((fault) => [keyOf(fault), fault])).values()];
}

function supervisionOf(family: Family, unit: Unit): { isChecked: boolean; faults: Fault[] } {
  const isAbove = (id: string | null): boolean => id !== null && id !== unit.id && unit.lineage.includes(id);
  const placeOf = (documentId: string | null): Pick<Fault, "versionId" | "wasInForce"> => {
    const document = family.documents.find(({ id }) => id === documentId);
    return { versionId: document?.originalId ?? documentId, wasInForce: document?.stage !== "draft" };
  };
  const decided = family.findings
    .filter(({ decision, decidedInId }) => decision !== "suspected" && isAbove(decidedInId))
    .map((finding) => ({ ...finding, ...placeOf(finding.documentId) }));
  // An order keeps its findings and the stage that it found, so that the unit cannot undo them.
  const orders = family.orders
    .filter(({ issuerId, outcome }) => isAbove(issuerId) && outcome !== CHECK_STOPPED)
    .map((order) => ({
      ...order,
      ...placeOf(order.documentId),
      ...(order.documentStage && { wasInForce: order.documentStage === "in-force" }),
    }));
  const ordered = orders.flatMap(({ findings: copied, versionId, wasInForce }) =>
    copied.map((finding) => ({ ...finding, ...standardOf(family, finding), versionId, wasInForce })),
  );
  const faults = [...decided.filter(({ decision }) => decision === "confirmed"), ...ordered];
  // A check that left pages unread or findings undecided has cleared nothing, and must not count as a clean one.
  const isCleared = ({ id, institutionId, stage, status }: Member): boolean =>
    (isAbove(institutionId) || decided.some(({ documentId }) => documentId === id)) &&
    stage === "in-force" &&
    status === "reviewed" &&
    !family.findings.some(({ documentId, decision }) => documentId === id && decision === "suspected");
  return { isChecked: faults.some(({ wasInForce }) => wasInForce) || family.documents.some(isCleared), faults };
}

/** An order's copy names its standard by the citation alone, which a few standards share. */
function standardOf(family: Family, copy: Order["findings"][number]): Pick<Clause, "standard" | "category"> {
  const cited = STANDARDS.filter(({ citation }) => citation === copy.citation);
  const source = family.findings.find(
    ({ id, quote, standard }) => id === copy.id || (quote === copy.quote && cited.some((each) => each.id === standard)),
  );
  return { standard: source?.standard ?? cited[0]?.id ?? "", category: source?.category ?? cited[0]?.category ?? "" };
}

/** What a supervisor confirmed in this text is confirmed, whatever the unit made of the same clause. */
function findingsOf(family: Family, version: Member, faults: readonly Fault[]): CountedFinding[] {
  const own = family.findings.filter(({ documentId }) => documentId === version.id);
  const overruling = distinct(faults.filter(({ versionId }) => versionId === version.id));
  const keys = new Set(overruling.map(keyOf));
  const merged = [
    ...own.map((finding) => (keys.has(keyOf(finding)) ? { ...finding, decision: "confirmed" as const } : finding)),
    ...overruling
      .filter((fault) => !own.some((finding) => keyOf(finding) === keyOf(fault)))
      .map((fault) => ({ ...fault, decision: "confirmed" as const })),
  ];
  return merged.map(({ category, standard, risk, decision }) => ({ category, standard, findingRisk: risk, decision }));
}
