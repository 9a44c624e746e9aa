/** What a signed-in user is told about themselves. */
import { eq, sql } from "drizzle-orm";
import { pathOfChoice, type RegionChoice } from "#api/common/regions/index.ts";
import { auditWords } from "#contract/common/audit-writer/values.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { MENU } from "#contract/common/menu.ts";
import { isRootAdministrator } from "#contract/common/people.ts";
import { powersOf } from "#contract/common/powers.ts";
import { api } from "#contract/index.ts";
import { type Database, only } from "#platform/database/index.ts";
import { type Binding, handle } from "#platform/http/binding.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions, userRegions, users } from "#schema/identity/accounts.ts";
import { usableQuota } from "./users.ts";

export const profileHandlers: Binding[] = [
  handle(api.profile.roleInfo, async (_, { db, caller, model, settings }) => {
    const { user, orgName, isPersonal, systemName } = only(
      await db
        .select({
          user: users,
          orgName: institutions.name,
          isPersonal: institutions.isPersonal,
          systemName: institutions.systemName,
        })
        .from(users)
        .innerJoin(institutions, eq(institutions.id, users.institutionId))
        .where(eq(users.id, caller.userId)),
    );
    const daysLeft =
      user.quotaExpiresOn && (Date.parse(user.quotaExpiresOn) - Date.parse(dayOf(new Date()))) / 86_400_000 + 1;
    const derived = {
      isRoot: isRootAdministrator(caller),
      powers: [...powersOf(caller, settings)],
      duty: caller.duty,
      hasPassword: user.passwordHash !== null,
      userLevel: isPersonal ? 1 : 2,
      model,
      remainNumber: usableQuota(user),
      expireDay: Math.max(0, daysLeft || 0),
      illFilePush: user.wantsFlagMessages,
      autoPushReport: user.reportCycles,
    };
    return { userExt: { ...user, ...derived, orgName, systemName } };
  }),

  handle(api.profile.regions, async ({ isContainArea }, { db, caller }) => {
    const paths = (await regionsOfUser(db, caller)).map(pathOfChoice);
    return { bingList: isContainArea ? paths : paths.map((path) => ({ ...path, area: "" })) };
  }),

  handle(api.profile.menu, async (_, { caller, client }) =>
    MENU.filter(({ path }) => caller.menu.includes(path)).map(({ path, name, icon }) => ({
      menuName: (caller.power === "audit" ? auditWords.title : name)[client.language],
      menuUrl: path,
      menuImagePath: String(icon),
    })),
  ),
];

/** The regions that an administrator gave the user, or else their institution's. */
export function regionsOfUser(db: Database, user: { userId: string; institutionId: string }): Promise<RegionChoice[]> {
  return db
    .select({ region: regions, isOwnLevel: sql<boolean>`coalesce(${userRegions.isOwnLevel}, false)` })
    .from(institutions)
    .leftJoin(userRegions, eq(userRegions.userId, user.userId))
    .innerJoin(regions, eq(regions.code, sql`coalesce(${userRegions.regionCode}, ${institutions.regionCode})`))
    .where(eq(institutions.id, user.institutionId))
    .orderBy(regions.code);
}

export function givenRegions(db: Database, userId: string): Promise<RegionChoice[]> {
  return db
    .select({ region: regions, isOwnLevel: userRegions.isOwnLevel })
    .from(userRegions)
    .innerJoin(regions, eq(regions.code, userRegions.regionCode))
    .where(eq(userRegions.userId, userId))
    .orderBy(regions.code);
}
