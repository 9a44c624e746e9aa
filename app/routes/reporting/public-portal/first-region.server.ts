import type { RequestContext } from "#app/request/context.server.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { api } from "#contract/index.ts";

/** The user's own default city, else where their address is, else the site's. The front door opens without any. */
export async function firstRegion({ login, services }: RequestContext): Promise<string | null> {
  const own = login && (await services.call(api.site.userConfig, {}).catch(() => undefined))?.defaultCity;
  const city = own ?? (await services.call(api.site.defaultCity, { locate: "1" }).catch(() => null));
  return city && regionLabel(city);
}
