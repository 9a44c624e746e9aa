/** Approving and withdrawing exemptions. What one does to a finding is in the documents area. */
import { and, desc, eq, isNull, or, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { citeStandards } from "#api/common/statutes/index.ts";
import { getUser, isAtOrAbove } from "#api/identity/accounts/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import { canBeExempt } from "#contract/common/findings.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Exemption, ruleLibraryEndpoints } from "#contract/review/rule-library/endpoints.ts";
import { EXEMPTIONS_LINK } from "#contract/review/rule-library/values.ts";
import { findStandard } from "#engine/index.ts";
import { type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { documents, findingHistory, findings } from "#schema/review/documents.ts";
import { exemptions } from "#schema/review/rule-library.ts";
import { findingToSee } from "./findings.ts";

type Approval = z.output<typeof ruleLibraryEndpoints.approveExemption.input>;

const FINDINGS_SEARCHED_FOR_WORDS = 200;

/** The caller's own, withdrawn ones included, and those in force above. */
export async function listExemptions({ db, caller }: Context, paging: Paging): Promise<Page<Exemption>> {
  const isOwn = eq(exemptions.institutionId, caller.institutionId);
  const isInForce = isNull(exemptions.withdrawnAt);
  const listed = or(isOwn, and(isAtOrAbove(exemptions.institutionId, caller.institutionId), isInForce));
  const clause = sql<Exemption["clause"]>`(
    select json_build_object('documentId', ${documents.id}, 'quote', ${findings.quote})
    from (select ${exemptions.findingId} as id union all (select ${findingHistory.findingId} from ${findingHistory}
        where ${eq(findingHistory.exemptionId, exemptions.id)} limit ${FINDINGS_SEARCHED_FOR_WORDS})) known
      join ${findings} on ${findings.id} = known.id
      join ${documents} on ${eq(documents.id, findings.documentId)}
    where ${visibleTo(caller)} limit 1)`;
  const rows = await db
    .select({ exemption: exemptions, institutionName: institutions.name, clause })
    .from(exemptions)
    .innerJoin(institutions, eq(institutions.id, exemptions.institutionId))
    .where(listed)
    .orderBy(sql`(${isInForce}) desc`, desc(exemptions.approvedAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  const cite = await citeStandards(
    db,
    rows.map(({ exemption }) => exemption.standard),
  );
  const records = rows.map(({ exemption, ...row }) => ({
    ...exemption,
    ...row,
    isOwn: exemption.institutionId === caller.institutionId,
    standard: cite(exemption.standard),
    approvedAt: exemption.approvedAt.toISOString(),
    withdrawnAt: exemption.withdrawnAt?.toISOString() ?? null,
  }));
  return { records, total: await db.$count(exemptions, listed) };
}

export function approveExemption(context: Context, { findingId, reason }: Approval): Promise<{ id: string }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const finding = await findingToSee(context, findingId);
    const { clauseId, standard, decision, seal } = finding;
    if (seal) throw new Refusal(notice("exemption.sealed"));
    if (decision !== "rejected" || !canBeExempt(finding)) throw new Refusal(notice("exemption.notRejected"));
    const { institutionId, userId: approvedById } = caller;
    const { displayName: approvedBy } = await getUser(db, approvedById);
    const [approved] = await db
      .insert(exemptions)
      .values({ institutionId, clauseId, standard, findingId, reason, approvedById, approvedBy })
      .onConflictDoNothing()
      .returning();
    if (!approved) throw new Refusal(notice("exemption.exists"));
    await auditExemption(context, "audit.exemptionApproved", standard);
    return approved;
  });
}

export function withdrawExemption(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const [exemption] = await db
      .select()
      .from(exemptions)
      .where(and(eq(exemptions.id, id), isAtOrAbove(exemptions.institutionId, caller.institutionId)))
      .for("update");
    if (!exemption) throw new Refusal(notice("record.notFound"));
    if (exemption.institutionId !== caller.institutionId) throw new Refusal(notice("rule.inherited"));
    if (exemption.withdrawnAt) return;
    const { displayName: withdrawnBy } = await getUser(db, caller.userId);
    await db.update(exemptions).set({ withdrawnBy, withdrawnAt: new Date() }).where(eq(exemptions.id, id));
    await auditExemption(context, "audit.exemptionWithdrawn", exemption.standard);
  });
}

function auditExemption(
  context: Context,
  what: "audit.exemptionApproved" | "audit.exemptionWithdrawn",
  standard: string,
): Promise<void> {
  const citation = findStandard(standard)?.citation ?? standard;
  return audit(context, "decision", notice(what, { citation }), EXEMPTIONS_LINK);
}
