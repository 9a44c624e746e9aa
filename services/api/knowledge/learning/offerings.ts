/** Who may open and who may edit a course or an exam. Anything else is answered as not found. */
import { and, eq, inArray, isNull, or, type SQL, sql } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { found } from "#api/oversight/administration/index.ts";
import { type Caller, holdsAny } from "#contract/common/people.ts";
import type { Offering } from "#contract/knowledge/learning/endpoints.ts";
import { AUTHORS, editingLink, type OfferingKind } from "#contract/knowledge/learning/values.ts";
import { notice } from "#contract/notices.ts";
import type { Context } from "#platform/http/binding.ts";
import { offerings } from "#schema/knowledge/learning.ts";

export type OfferingRow = typeof offerings.$inferSelect;

/** The fields of the contract's `offering`, for any query on `offerings`. */
export const OFFERING = {
  id: offerings.id,
  kind: offerings.kind,
  title: offerings.title,
  summary: offerings.summary,
  isPublished: offerings.isPublished,
  institutionName: sql<string | null>`(select i.name from institutions i where i.id = offerings.institution_id)`,
  parts: sql<number>`((select count(*) from lessons l where l.offering_id = offerings.id)
    + (select count(*) from exam_questions q where q.offering_id = offerings.id))::int`,
};

/** `lineage` is an institution's, from the root down. */
export function belongsAtOrAbove(lineage: readonly string[]): SQL {
  return sql`(${or(isNull(offerings.institutionId), inArray(offerings.institutionId, [...lineage]))})`;
}

export function isOfferedTo({ lineage }: Caller): SQL {
  return sql`(${offerings.isPublished} and ${belongsAtOrAbove(lineage)})`;
}

export function isEditableBy({ roles, institutionId }: Caller): SQL<boolean> {
  return holdsAny(roles, AUTHORS)
    ? sql`coalesce(${isAtOrBeneath(offerings.institutionId, institutionId)}, false)`
    : sql`false`;
}

/** An author also opens what they can edit, to see it as a learner will. */
export function isOpenTo(caller: Caller): SQL<boolean> {
  return sql`(${isOfferedTo(caller)} or ${isEditableBy(caller)})`;
}

export async function openOffering(
  { db, caller }: Context,
  id: string,
): Promise<Offering & { institutionId: string | null; version: number; canEdit: boolean }> {
  const { institutionId, version } = offerings;
  return found(
    await db
      .select({ ...OFFERING, institutionId, version, canEdit: isEditableBy(caller) })
      .from(offerings)
      .where(and(eq(offerings.id, id), isOpenTo(caller))),
  );
}

export type Target = { id: string; kind?: OfferingKind };

/** In a transaction it holds the row, so that edits, and the start of an attempt, take turns. */
export async function offeringToEdit({ db, caller }: Context, { id, kind }: Target): Promise<OfferingRow> {
  return found(
    await db
      .select()
      .from(offerings)
      .where(and(eq(offerings.id, id), kind && eq(offerings.kind, kind), isEditableBy(caller)))
      .for("update"),
  );
}

/** The transaction for a change to a course or an exam, with its line in the audit log. */
export function editOffering<T>(
  context: Context,
  target: Target,
  work: (offering: OfferingRow) => Promise<T>,
  what: `audit.learning${"Changed" | "Published" | "Withdrawn" | "Removed"}` = "audit.learningChanged",
): Promise<T> {
  return context.db.transaction(async () => {
    const offering = await offeringToEdit(context, target);
    const result = await work(offering);
    await audit(context, "change", notice(what, { title: offering.title }), editingLink(offering.id));
    return result;
  });
}
