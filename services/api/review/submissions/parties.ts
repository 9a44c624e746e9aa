/** The people on either side of a submission. */
import { and, eq } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { getInstitution, getUser, type Institution, isAtOrBeneath, membersOf } from "#api/identity/accounts/index.ts";
import type { Document } from "#api/review/documents/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import type { Notice } from "#contract/notices.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";

/** The institutions above the caller's, nearest first, and then their own: each if someone else there could answer. */
export async function reviewersFor(db: Database, caller: Caller): Promise<Institution[]> {
  if (!holdsAny(caller.roles, ["drafter", ...SUPERVISORS])) return [];
  const reviewers: Institution[] = [];
  for (const id of [...caller.lineage.slice(0, -1).toReversed(), caller.institutionId])
    if ((await otherReviewersAt(db, id, caller)).length > 0) reviewers.push(await getInstitution(db, id));
  return reviewers;
}

export async function otherReviewersAt(db: Database, institutionId: string, caller: Caller): Promise<string[]> {
  const members = await membersOf(db, institutionId, SUPERVISORS);
  return members.map(({ id }) => id).filter((id) => id !== caller.userId);
}

/** A unit need have no account to send paper. Where just one beneath the caller's has its name, the figures count for it. */
export async function paperDrafterNamed(
  db: Database,
  caller: Caller,
  name: string,
): Promise<{ paperDrafter: string; paperDrafterId: string | null }> {
  const [unit, namesake] = await db
    .select({ id: institutions.id })
    .from(institutions)
    .where(and(eq(institutions.name, name), isAtOrBeneath(institutions.id, caller.institutionId)));
  return { paperDrafter: name, paperDrafterId: unit && !namesake ? unit.id : null };
}

/** A unit that sent paper is answered on paper. */
export async function tellDrafter(
  context: Context,
  { submittedById, receivedOn }: { submittedById: string; receivedOn: string | null },
  { id, ownerId, institutionId }: Document,
  what: Notice,
): Promise<void> {
  if (receivedOn) return;
  const sender = await getUser(context.db, submittedById);
  const stillSeesIt = sender.institutionId === institutionId && sender.filePermission === 2;
  await sendMessage(context, [ownerId, ...(stillSeesIt ? [sender.id] : [])], {
    what,
    link: submissionLink(id),
    documentId: id,
  });
}
