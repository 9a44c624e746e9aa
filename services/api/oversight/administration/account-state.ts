/** Whether an account can be used, and what happens when its user leaves. */
import { eq } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { endSessionsOf, membersOf, type User, workHandedOver } from "#api/identity/accounts/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { isStillReferenced } from "#platform/database/violations.ts";
import type { Context } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { withdrawInvitationsBy } from "./invitations.ts";
import { auditAccount, auditIn, tellIfBeneath } from "./oversight.ts";
import { administer, userToManage } from "./scope.ts";

export function unlockUser(context: Context, id: string): Promise<void> {
  return administer(context, async () => {
    const user = await userToManage(context, id);
    await context.db.update(users).set({ failedSignIns: 0, lockedUntil: null }).where(eq(users.id, id));
    await auditAccount(context, user, notice("audit.userUnlocked", { name: user.userName }));
  });
}

export function disableUser(context: Context, id: string): Promise<void> {
  const { db } = context;
  return administer(context, async () => {
    const user = await userToLetGo(context, id);
    await db.update(users).set({ isDisabled: true }).where(eq(users.id, id));
    await endSessionsOf(db, id);
    await withdrawInvitationsBy(db, id);
    await auditAccount(context, user, notice("audit.userDisabled", { name: user.userName }));
  });
}

export function enableUser(context: Context, id: string): Promise<void> {
  return administer(context, async () => {
    const user = await userToManage(context, id);
    await context.db.update(users).set({ isDisabled: false }).where(eq(users.id, id));
    await auditAccount(context, user, notice("audit.userEnabled", { name: user.userName }));
  });
}

/** For an account made by mistake. One that a document or a decision points to stays, so that the record does. */
export function removeUser(context: Context, id: string): Promise<void> {
  return administer(context, async () => {
    const { institutionId, userName } = await userToLetGo(context, id);
    await context.db.delete(users).where(eq(users.id, id));
    await auditIn(context, institutionId, notice("audit.userRemoved", { name: userName }));
  }).catch((error: unknown) => {
    throw isStillReferenced(error) ? new Refusal(notice("user.hasRecords")) : error;
  });
}

export function handOver(context: Context, id: string, toUserId: string): Promise<void> {
  return administer(context, async () => {
    const leaver = await userToManage(context, id);
    const { institutionId } = leaver;
    const successor = (await membersOf(context.db, institutionId)).find((member) => member.id === toUserId);
    if (!successor || successor.id === leaver.id) throw Refusal.ofField("toUserId", notice("user.successorMissing"));

    await tellIfBeneath(context, "handedOver", [leaver]);
    await workHandedOver.publish(context, { fromUserId: id, toUserId, institutionId });
    const names = { name: leaver.userName, successor: successor.userName };
    await auditAccount(context, leaver, notice("audit.workHandedOver", names));
    await sendMessage(context, [toUserId], {
      what: notice("message.workHandedOver", { name: leaver.displayName }),
      link: "/increment",
    });
  });
}

export async function isLastAdministrator(db: Database, { id, institutionId }: User): Promise<boolean> {
  const administrators = await membersOf(db, institutionId, ["administrator"]);
  return administrators.length === 1 && administrators[0]?.id === id;
}

export function refuseOneself({ caller }: Context, { id }: User): void {
  if (id === caller.userId) throw new Refusal(notice("user.notOneself"));
}

async function userToLetGo(context: Context, id: string): Promise<User> {
  const user = await userToManage(context, id);
  if (await isLastAdministrator(context.db, user)) throw new Refusal(notice("user.lastAdministrator"));
  refuseOneself(context, user);
  return user;
}
