/** From an administrator's invitation to a trial user's answer. */
import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { sendMessage } from "#api/common/messages/index.ts";
import { endSessionsOf, getUser, isAtOrBeneath, userJoined } from "#api/identity/accounts/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Invitation, invitationEndpoints } from "#contract/oversight/administration/invitation-endpoints.ts";
import {
  INVITATION_DAYS,
  type InvitationState,
  invitationLink,
  userLink,
} from "#contract/oversight/administration/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { invitations } from "#schema/oversight/administration.ts";
import { documents } from "#schema/review/documents.ts";
import { departmentNamed } from "./departments.ts";
import { holderOfPhone } from "./identities.ts";
import { auditIn, listedRoles, tellIfBeneath } from "./oversight.ts";
import { administer, firstRightsFault, found, institutionToManage, inTurnWithAdministration } from "./scope.ts";

type Query = z.output<typeof invitationEndpoints.list.input>;
type Offer = z.output<typeof invitationEndpoints.send.input>;
type Described = Invitation & { institutionId: string; inviterId: string };

const LIST = "/userManage/invitations";

const STATE = sql<InvitationState>`(case when ${invitations.state} = 'pending' and ${invitations.expiresAt} <= now()
  then 'expired' else ${invitations.state} end)`;

export async function listInvitations(
  context: Context,
  { keyword, state, ...paging }: Query,
): Promise<Page<Invitation>> {
  const { db } = context;
  const matches = and(
    sentBy(context),
    keyword ? containsText([invitations.displayName, invitations.phone], keyword) : undefined,
    state && eq(STATE, state),
  );
  return { records: await describe(db, matches, paging), total: await db.$count(invitations, matches) };
}

export function sendInvitation(context: Context, offer: Offer): Promise<string> {
  const { db, caller } = context;
  const { institutionId, displayName } = offer;
  return administer(context, async () => {
    const { name: office } = await institutionToManage(context, institutionId);
    const beyond = firstRightsFault(caller, offer);
    if (beyond) throw Refusal.ofField(beyond, notice("user.forSecurity"));
    const holder = await holderOfPhone(db, offer.phone);
    if (!holder?.isTrial)
      throw Refusal.ofField("phone", notice(holder ? "user.phoneTaken" : "invitation.noTrialAccount"));
    if ((await db.$count(invitations, and(awaiting(holder.id), eq(invitations.institutionId, institutionId)))) > 0)
      throw Refusal.ofField("phone", notice("invitation.alreadySent"));

    const expiresAt = new Date(Date.now() + INVITATION_DAYS * 24 * 3600_000);
    const { id } = only(
      await db
        .insert(invitations)
        .values({ ...offer, userId: holder.id, inviterId: caller.userId, expiresAt })
        .returning(),
    );
    await sendMessage(context, [holder.id], { what: notice("message.invited", { office }), link: invitationLink(id) });
    await tellIfBeneath(context, "invited", [{ institutionId, userName: displayName }]);
    const what = notice("audit.invitationSent", { name: displayName, roles: listedRoles(offer.roles) });
    await auditIn(context, institutionId, what, LIST);
    return id;
  });
}

export function withdrawInvitation(context: Context, id: string): Promise<void> {
  return administer(context, async () => {
    const { institutionId, displayName } = await close(context.db, id, sentBy(context), "withdrawn");
    await auditIn(context, institutionId, notice("audit.invitationWithdrawn", { name: displayName }), LIST);
  });
}

/** For an administrator who stops being one. An open invitation could otherwise let them back in, with any role. */
export async function withdrawInvitationsBy(db: Database, inviterId: string): Promise<void> {
  await db
    .update(invitations)
    .set({ state: "withdrawn" })
    .where(and(eq(invitations.inviterId, inviterId), eq(STATE, "pending")));
}

export async function readInvitation(
  context: Context,
  id: string,
): Promise<Invitation & { documents: number; awaitsSecurity: boolean }> {
  const { db, caller } = context;
  const invitation = found(await describe(db, and(eq(invitations.id, id), sentTo(context))));
  return {
    ...invitation,
    awaitsSecurity: await awaitsSecurity(context, invitation),
    documents: invitation.state === "pending" ? await db.$count(documents, visibleTo(caller)) : 0,
  };
}

/** Like any account that a system administrator makes, the one that joins is disabled until the security administrator enables it. */
async function awaitsSecurity({ db, settings }: Context, { inviterId }: Described): Promise<boolean> {
  return settings.SEPARATE_ADMINISTRATORS || (await getUser(db, inviterId)).power !== null;
}

/** The emptied personal institution stays, since the audit log names it. */
export function acceptInvitation(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  const { userId } = caller;
  return inTurnWithAdministration(db, async () => {
    const invitation = await close(db, id, sentTo(context), "accepted");
    const { institutionId, displayName, roles, filePermission } = invitation;
    const departmentId = await departmentNamed(context, institutionId, invitation.department);
    const isDisabled = await awaitsSecurity(context, invitation);
    await db
      .update(users)
      .set({ institutionId, departmentId, displayName, roles, filePermission, isDisabled })
      .where(eq(users.id, userId));
    if (isDisabled) await endSessionsOf(db, userId);
    await db.update(invitations).set({ state: "declined" }).where(awaiting(userId));
    await userJoined.publish(context, {
      userId,
      fromInstitutionId: caller.institutionId,
      toInstitutionId: institutionId,
    });
    await reportAnswer(context, invitation, "Accepted", userLink(userId));
  });
}

export function declineInvitation(context: Context, id: string): Promise<void> {
  const { db } = context;
  return inTurnWithAdministration(db, async () =>
    reportAnswer(context, await close(db, id, sentTo(context), "declined"), "Declined", LIST),
  );
}

async function reportAnswer(
  context: Context,
  { institutionId, inviterId, displayName: name, institutionName: office }: Described,
  answer: "Accepted" | "Declined",
  link: string,
): Promise<void> {
  await auditIn(context, institutionId, notice(`audit.invitation${answer}`), link);
  await sendMessage(context, [inviterId], { what: notice(`message.invitation${answer}`, { name, office }), link });
}

async function close(db: Database, id: string, whose: SQL, state: InvitationState): Promise<Described> {
  const invitation = found(await describe(db, and(eq(invitations.id, id), whose)));
  if (invitation.state !== "pending") throw new Refusal(notice("invitation.closed"));
  await db.update(invitations).set({ state }).where(eq(invitations.id, id));
  return invitation;
}

function sentBy({ caller }: Context): SQL {
  return isAtOrBeneath(invitations.institutionId, caller.institutionId);
}

function sentTo({ caller }: Context): SQL {
  return eq(invitations.userId, caller.userId);
}

function awaiting(userId: string): SQL | undefined {
  return and(eq(invitations.userId, userId), eq(STATE, "pending"));
}

async function describe(
  db: Database,
  matches: SQL | undefined,
  paging = { pageNum: 1, pageSize: 1 },
): Promise<Described[]> {
  const rows = await db
    .select({
      invitation: invitations,
      state: STATE,
      institutionName: institutions.name,
      inviterName: users.displayName,
    })
    .from(invitations)
    .innerJoin(institutions, eq(institutions.id, invitations.institutionId))
    .innerJoin(users, eq(users.id, invitations.inviterId))
    .where(matches)
    .orderBy(desc(invitations.createdAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return rows.map(({ invitation, ...joined }) => ({
    ...invitation,
    ...joined,
    createdAt: invitation.createdAt.toISOString(),
    expiresAt: invitation.expiresAt.toISOString(),
  }));
}
