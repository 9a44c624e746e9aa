/** The people on either side of a submission. */
import { sendMessage } from "#api/common/messages/index.ts";
import { getInstitution, getUser, type Institution, membersOf } from "#api/identity/accounts/index.ts";
import type { Document } from "#api/review/documents/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import type { Notice } from "#contract/notices.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";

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
