import type { RequestContext } from "#app/request/context.server.ts";
import { oncePerRequest } from "#app/request/once-per-request.server.ts";
import { isOwnLevel, type RegionPath } from "#contract/common/regions/values.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import type { MenuRights } from "./navigation.ts";

export type Profile = OutputOf<typeof api.profile.roleInfo>["userExt"] &
  MenuRights & { regions: RegionPath[]; menuItems: OutputOf<typeof api.profile.menu> };

const profileOnce = oncePerRequest<Promise<Profile>>();

/** The last profile of each recent login, which `?noFetch` uses in place of a new one. */
const lastLoaded = new Map<string, Profile>();
const MOST_REMEMBERED = 1000;

export function profileOf(context: RequestContext): Promise<Profile> {
  return profileOnce(context.loadContext, () => recallOrLoad(context));
}

async function recallOrLoad(context: RequestContext): Promise<Profile> {
  const key = `${context.login?.token} ${context.language}`;
  const profile = (context.url.searchParams.has("noFetch") && lastLoaded.get(key)) || (await load(context));
  lastLoaded.delete(key);
  lastLoaded.set(key, profile);
  const [oldest] = lastLoaded.keys();
  if (oldest && lastLoaded.size > MOST_REMEMBERED) lastLoaded.delete(oldest);
  return profile;
}

async function load({ services }: RequestContext): Promise<Profile> {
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
