/** The rounds in which a draft was sent for approval. A round that is sent back ends, and the next starts afresh. */
import { and, asc, eq, isNull, type SQL } from "drizzle-orm";
import { getUser } from "#api/identity/accounts/index.ts";
import type { Opinion } from "#contract/review/letters/sign-off.ts";
import type { Context } from "#platform/http/binding.ts";
import { approvals } from "#schema/review/letters.ts";

export type Approval = typeof approvals.$inferSelect;

export const IS_WAITING = eq(approvals.status, "waiting");

/** The rounds of the caller's institution on a document that have not led to a letter yet. */
export function ofDraft({ caller }: Context, documentId: string): SQL | undefined {
  return and(
    eq(approvals.documentId, documentId),
    eq(approvals.institutionId, caller.institutionId),
    isNull(approvals.letterId),
  );
}

export async function findWaiting(context: Context, documentId: string): Promise<Approval | undefined> {
  const [waiting] = await context.db
    .select()
    .from(approvals)
    .where(and(ofDraft(context, documentId), IS_WAITING));
  return waiting;
}

export async function opinionsOnDraft(context: Context, documentId: string): Promise<Opinion[]> {
  const rounds = await context.db
    .select({ opinions: approvals.opinions })
    .from(approvals)
    .where(ofDraft(context, documentId))
    .orderBy(asc(approvals.startedAt));
  return rounds.flatMap(({ opinions }) => opinions);
}

export async function opinionOf(
  { db, caller }: Context,
  given: Pick<Opinion, "step" | "verdict" | "text" | "isStandIn">,
): Promise<Opinion> {
  const { id: userId, displayName: name } = await getUser(db, caller.userId);
  return { ...given, userId, name, at: new Date().toISOString() };
}

/** Ends these rounds. Any that is still waiting is withdrawn in the caller's name. */
export async function endApprovals(context: Context, which: SQL | undefined, text = ""): Promise<void> {
  const { db } = context;
  await db
    .update(approvals)
    .set({ status: "ended" })
    .where(and(which, eq(approvals.status, "returned")));
  for (const { id, opinions } of await db.select().from(approvals).where(and(which, IS_WAITING))) {
    const last = await opinionOf(context, { step: "handle", verdict: "withdrawn", text, isStandIn: false });
    await db
      .update(approvals)
      .set({ status: "ended", opinions: [...opinions, last] })
      .where(and(eq(approvals.id, id), IS_WAITING));
  }
}
