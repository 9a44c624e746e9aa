import { eq, isNull, type SQL } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { resolveRegion } from "#api/common/regions/index.ts";
import { pathOf, type RegionPath } from "#contract/common/regions/values.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, handle, handlePublic, type PublicContext } from "#platform/http/binding.ts";
import { locateAddress } from "#platform/ip-location.ts";
import { regions } from "#schema/common/regions.ts";
import { defaultCities } from "#schema/common/site-settings.ts";

export const defaultCityHandlers: Binding[] = [
  handle(api.site.userConfig, async (_, { db, caller }) => ({ defaultCity: await cityOf(db, caller.userId) })),
  handle(api.site.saveUserConfig, ({ defaultCity }, { db, caller }) =>
    saveCity(db, caller.userId, defaultCity, "defaultCity"),
  ),

  handlePublic(
    api.site.defaultCity,
    async ({ locate }, context) => (locate && (await visitorsCity(context))) || cityOf(context.db, null),
  ),
  handle(api.site.saveDefaultCity, async ({ siteCity }, context) => {
    await saveCity(context.db, null, siteCity, "siteCity");
    await audit(context, "administration", notice("audit.defaultCitySet"));
  }),
];

const whose = (userId: string | null): SQL =>
  userId ? eq(defaultCities.userId, userId) : isNull(defaultCities.userId);

async function cityOf(db: Database, userId: string | null): Promise<RegionPath | null> {
  const [city] = await db
    .select({ names: regions.names })
    .from(defaultCities)
    .innerJoin(regions, eq(regions.code, defaultCities.regionCode))
    .where(whose(userId));
  return city ? pathOf(city.names) : null;
}

async function saveCity(db: Database, userId: string | null, typed: string | undefined, field: string): Promise<void> {
  if (!typed) return void (await db.delete(defaultCities).where(whose(userId)));
  const { code: regionCode } = await resolveRegion(db, typed, field);
  await db
    .insert(defaultCities)
    .values({ userId, regionCode })
    .onConflictDoUpdate({ target: defaultCities.userId, set: { regionCode } });
}

async function visitorsCity(context: PublicContext): Promise<RegionPath | undefined> {
  const code = await locateAddress(context, context.client.address);
  try {
    return code ? pathOf((await resolveRegion(context.db, code, "city")).names) : undefined;
  } catch (error) {
    // The lookup's list of divisions may be newer than ours.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
