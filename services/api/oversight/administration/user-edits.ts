/** An account's details, rights, regions and quota. */
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { pathOfChoice, type RegionChoice, resolveRegionChoice } from "#api/common/regions/index.ts";
import { getInstitution, type User } from "#api/identity/accounts/index.ts";
import { FIXED_MENU_PATHS, MENU } from "#contract/common/menu.ts";
import { type Caller, filePermissionNames } from "#contract/common/people.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { userEndpoints } from "#contract/oversight/administration/user-endpoints.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { userRegions, users } from "#schema/identity/accounts.ts";
import { isLastAdministrator } from "./account-state.ts";
import { departmentNamed } from "./departments.ts";
import { phoneFault } from "./identities.ts";
import { requireWithin } from "./institutions.ts";
import { withdrawInvitationsBy } from "./invitations.ts";
import { auditAccount, listed, listedRoles, tellIfBeneath } from "./oversight.ts";
import { administer, mayRaiseQuota, refuseIfOvertaken, userToManage } from "./scope.ts";

type Edit = z.output<typeof userEndpoints.update.input>;
type Quota = z.output<typeof userEndpoints.setQuota.input>;

export function updateUser(context: Context, edit: Edit): Promise<void> {
  const { db } = context;
  const { id, displayName, roles, filePermission, phone = null } = edit;
  return administer(context, async () => {
    const before = await userToManage(context, id);
    refuseIfOvertaken(before, edit);
    if (!roles.includes("administrator") && (await isLastAdministrator(db, before)))
      throw Refusal.ofField("roles", notice("user.lastAdministrator"));
    const fault = phone !== before.phone && (await phoneFault(db, edit.phone));
    if (fault) throw Refusal.ofField("phone", fault);

    if (phone !== before.phone || filePermission !== before.filePermission || differ(roles, before.roles))
      await tellIfBeneath(context, "changed", [before]);
    if (!roles.includes("administrator")) await withdrawInvitationsBy(db, id);
    const hiddenMenus = [...new Set(edit.hiddenMenus)].filter((path) => !FIXED_MENU_PATHS.includes(path));
    const departmentId = await departmentNamed(context, before.institutionId, edit.department);
    const after = only(
      await db
        .update(users)
        .set({ displayName, phone, departmentId, roles, filePermission, hiddenMenus, version: before.version + 1 })
        .where(eq(users.id, id))
        .returning(),
    );
    refuseBeyondPower(context.caller, before, after);
    for (const change of changesBetween(before, after)) await auditAccount(context, after, change);
  });
}

export function setRegions(context: Context, id: string, texts: readonly string[]): Promise<void> {
  const { db } = context;
  return administer(context, async () => {
    const user = await userToManage(context, id);
    const institution = await getInstitution(db, user.institutionId);
    const chosen = new Map<string, RegionChoice>();
    for (const text of texts) {
      const choice = await resolveRegionChoice(db, text, "regions", institution.regionCode);
      requireWithin(institution, choice.region, "regions");
      // A whole region takes in its own level.
      if (chosen.get(choice.region.code)?.isOwnLevel !== false) chosen.set(choice.region.code, choice);
    }
    await db.delete(userRegions).where(eq(userRegions.userId, id));
    for (const [regionCode, { isOwnLevel }] of chosen)
      await db.insert(userRegions).values({ userId: id, regionCode, isOwnLevel });
    const regions = listed([...chosen.values()].map((choice) => regionLabel(pathOfChoice(choice))));
    await auditAccount(context, user, notice("audit.userRegionsChanged", { name: user.userName, regions }));
  });
}

/** Apart from the other fields, since saving those must not give back analyses that were used meanwhile. */
export function setQuota(context: Context, { id, quota, quotaExpiresOn }: Quota): Promise<void> {
  return administer(context, async () => {
    const user = await userToManage(context, id);
    const lastsLonger = user.quotaExpiresOn !== null && (!quotaExpiresOn || quotaExpiresOn > user.quotaExpiresOn);
    if ((quota > user.quota || lastsLonger) && !mayRaiseQuota(context.caller, user))
      throw Refusal.ofField(quota > user.quota ? "quota" : "quotaExpiresOn", notice("user.quotaFromAbove"));
    await context.db
      .update(users)
      .set({ quota, quotaExpiresOn: quotaExpiresOn ?? null })
      .where(eq(users.id, id));
    const change = { name: user.userName, quota, day: quotaExpiresOn ?? "—" };
    await auditAccount(context, user, notice("audit.userQuotaChanged", change));
  });
}

function refuseBeyondPower({ power }: Caller, before: User, after: User): void {
  if (!power) return;
  const changed =
    power === "system"
      ? {
          phone: before.phone !== after.phone,
          roles: differ(before.roles, after.roles),
          filePermission: before.filePermission !== after.filePermission,
          hiddenMenus: differ(before.hiddenMenus, after.hiddenMenus),
        }
      : {
          displayName: before.displayName !== after.displayName,
          department: before.departmentId !== after.departmentId,
        };
  const [field] = Object.entries(changed).find(([, isChanged]) => isChanged) ?? [];
  if (field) throw Refusal.ofField(field, notice(power === "system" ? "user.forSecurity" : "user.forSystem"));
}

function changesBetween(before: User, after: User): Notice[] {
  const name = after.userName;
  const hidden = MENU.filter(({ path }) => after.hiddenMenus.includes(path)).map((entry) => entry.name.zh);
  return [
    (before.displayName !== after.displayName || before.departmentId !== after.departmentId) &&
      notice("audit.userDetailsChanged", { name }),
    before.phone !== after.phone && notice("audit.userPhoneChanged", { name }),
    differ(before.roles, after.roles) &&
      notice("audit.userRolesChanged", { name, before: listedRoles(before.roles), after: listedRoles(after.roles) }),
    before.filePermission !== after.filePermission &&
      notice("audit.userPermissionChanged", { name, permission: filePermissionNames[after.filePermission].zh }),
    differ(before.hiddenMenus, after.hiddenMenus) && notice("audit.userMenusChanged", { name, menus: listed(hidden) }),
  ].filter((change) => change !== false);
}

function differ(some: readonly string[], others: readonly string[]): boolean {
  return some.toSorted().join() !== others.toSorted().join();
}
