import { oncePerRequest } from "#app/request/once-per-request.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { isOwnLevel, type RegionPath } from "#contract/values/regions.ts";
import type { Standing } from "./navigation.ts";

export type Profile = OutputOf<typeof api.profile.roleInfo>["userExt"] &
  Standing & { regions: RegionPath[]; menuItems: OutputOf<typeof api.profile.menu> };

const profileOnce = oncePerRequest<Promise<Profile>>();

/** The last profile of each recent login, which `?noFetch` uses in place of a new one. */
const lastLoaded = new Map<string, Profile>();
const MOST_REMEMBERED = 1000;

export function profileOf(visit: Visit): Promise<Profile> {
  return profileOnce(visit.context, () => recallOrLoad(visit));
}

async function recallOrLoad(visit: Visit): Promise<Profile> {
  const key = `${visit.login?.token} ${visit.language}`;
  const profile = (visit.url.searchParams.has("noFetch") && lastLoaded.get(key)) || (await load(visit));
  lastLoaded.delete(key);
  lastLoaded.set(key, profile);
  const [oldest] = lastLoaded.keys();
  if (oldest && lastLoaded.size > MOST_REMEMBERED) lastLoaded.delete(oldest);
  return profile;
}

async function load({ services }: Visit): Promise<Profile> {
  const { userExt } = await services.call(api.profile.roleInfo, { belongPage: "GS-ADMIN" });
  const { bingList: regions } = await services.call(api.profile.regions, { isContainArea: 1 });
  const menuItems = await services.call(api.profile.menu, { belongPage: "GS-WEB" });
  return {
    ...userExt,
    auth: userExt.userLevel === 2,
    regions,
    isOwnLevel: regions.length > 0 && regions.every(isOwnLevel),
    menuItems,
    menu: menuItems.map(({ menuUrl }) => menuUrl),
  };
}
