/** What a signed-in user is told about themselves. */
import { eq, sql } from "drizzle-orm";
import { pathOfChoice, type RegionChoice } from "#api/regions/index.ts";
import { api } from "#contract/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { MENU } from "#contract/values/menu.ts";
import { isRootAdministrator } from "#contract/values/people.ts";
import type { Database } from "#platform/database/index.ts";
import { prepared } from "#platform/database/prepared.ts";
import { type Binding, handle } from "#platform/http/binding.ts";
import { institutions, userRegions } from "#schema/accounts.ts";
import { regions } from "#schema/regions.ts";
import { getInstitution } from "./institutions.ts";
import { getUser, usableQuota } from "./users.ts";

export const profileHandlers: Binding[] = [
  handle(api.profile.roleInfo, async (_, { db, caller, model }) => {
    const user = await getUser(db, caller.userId);
    const { name: orgName, isPersonal, systemName } = await getInstitution(db, caller.institutionId);
    const daysLeft =
      user.quotaExpiresOn && (Date.parse(user.quotaExpiresOn) - Date.parse(dayOf(new Date()))) / 86_400_000 + 1;
    const derived = {
      isRoot: isRootAdministrator(caller),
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
      menuName: name[client.language],
      menuUrl: path,
      menuImagePath: String(icon),
    })),
  ),
];

/** The regions that an administrator gave the user, or else their institution's. */
export async function regionsOfUser(
  db: Database,
  user: { userId: string; institutionId: string },
): Promise<RegionChoice[]> {
  const given = await givenRegions(db, user.userId);
  if (given.length > 0) return given;
  return (await regionOfInstitution(db).execute(user)).map(({ region }) => ({ region, isOwnLevel: false }));
}

export function givenRegions(db: Database, userId: string): Promise<RegionChoice[]> {
  return regionsGiven(db).execute({ userId });
}

const regionsGiven = prepared((db) =>
  db
    .select({ region: regions, isOwnLevel: userRegions.isOwnLevel })
    .from(userRegions)
    .innerJoin(regions, eq(regions.code, userRegions.regionCode))
    .where(eq(userRegions.userId, sql.placeholder("userId")))
    .orderBy(regions.code),
);

const regionOfInstitution = prepared((db) =>
  db
    .select({ region: regions })
    .from(institutions)
    .innerJoin(regions, eq(regions.code, institutions.regionCode))
    .where(eq(institutions.id, sql.placeholder("institutionId"))),
);
