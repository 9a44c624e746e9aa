import { useRouteLoaderData } from "@remix-run/react";
import type { Profile } from "#app/auth/profile.server.ts";
import type { MenuPath } from "#contract/common/menu.ts";

/** Whether a link to this screen would open for the user. */
export function useHasScreen(path: MenuPath): boolean {
  return useRouteLoaderData<{ profile: Profile }>("main")?.profile.menu.includes(path) ?? false;
}
