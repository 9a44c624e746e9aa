import type { Visit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import { regionLabel } from "#contract/values/regions.ts";

/** The user's own default city, else where their address is, else the site's. The front door opens without any. */
export async function firstRegion({ login, services }: Visit): Promise<string | null> {
  const own = login && (await services.call(api.site.userConfig, {}).catch(() => undefined))?.defaultCity;
  const city = own ?? (await services.call(api.site.defaultCity, { locate: "1" }).catch(() => null));
  return city && regionLabel(city);
}
