/**
 * An exemption sets a finding aside and decides nothing. The finding stays undecided in every count, risk and paper,
 * which is why an exemption can neither clear a document nor bind anyone.
 */
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { isAtOrAbove } from "#api/identity/accounts/index.ts";
import type { ExemptionState } from "#contract/common/findings.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { CLAUSE_ID, findings } from "#schema/review/documents.ts";
import { exemptions } from "#schema/review/rule-library.ts";
import { CAN_BE_EXEMPT } from "./counted.ts";
import { addToHistory, type Entry, historiesOf } from "./history.ts";
import type { Document } from "./visibility.ts";

/** Call it when new findings have been saved. One that a person has acted on, here or in an earlier version, is left alone. */
export async function applyExemptions(db: Database, { id, institutionId }: Document): Promise<void> {
  const matches = await db
    .selectDistinctOn([findings.id], { findingId: findings.id, exemption: exemptions, owner: institutions.name })
    .from(findings)
    .innerJoin(exemptions, and(eq(exemptions.clauseId, CLAUSE_ID), isNull(exemptions.withdrawnAt)))
    .innerJoin(institutions, eq(institutions.id, exemptions.institutionId))
    .where(and(eq(findings.documentId, id), CAN_BE_EXEMPT, isAtOrAbove(exemptions.institutionId, institutionId)))
    // The highest institution's, since it holds for the most readers.
    .orderBy(findings.id, sql`cardinality(${institutions.lineage})`, desc(exemptions.approvedAt));
  if (matches.length === 0) return;
  const histories = await historiesOf(
    db,
    matches.map(({ findingId }) => findingId),
  );
  for (const { findingId, exemption, owner } of matches) {
    const history = histories.get(findingId) ?? [];
    if (history.some(({ act }) => act !== "exempted") || history.at(-1)?.exemptionId === exemption.id) continue;
    await addToHistory(db, findingId, [
      {
        act: "exempted",
        exemptionId: exemption.id,
        reason: exemption.reason,
        userId: exemption.approvedById,
        userName: exemption.approvedBy,
        institutionId: exemption.institutionId,
        institutionName: owner,
        isReviewers: false,
        fromRevision: null,
        at: new Date(),
      },
    ]);
  }
}

/** For each finding whose last entry is an exemption, what that means to a reader from this institution. */
export async function exemptionStates(
  db: Database,
  institutionId: string,
  histories: ReadonlyMap<string, readonly Entry[]>,
): Promise<Map<string, ExemptionState>> {
  const exempted = [...histories].flatMap(([findingId, history]) => {
    const exemptionId = history.at(-1)?.exemptionId;
    return exemptionId ? { findingId, exemptionId } : [];
  });
  if (exempted.length === 0) return new Map();
  const ids = exempted.map(({ exemptionId }) => exemptionId);
  const inForce = await db
    .select({ id: exemptions.id, holds: isAtOrAbove(exemptions.institutionId, institutionId) })
    .from(exemptions)
    .where(and(isAnyOf(exemptions.id, ids), isNull(exemptions.withdrawnAt)));
  return new Map(
    exempted.map(({ findingId, exemptionId }) => {
      const exemption = inForce.find(({ id }) => id === exemptionId);
      return [findingId, !exemption ? "withdrawn" : exemption.holds ? "set-aside" : "not-binding"];
    }),
  );
}
