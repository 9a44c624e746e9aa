import { useRouteLoaderData } from "@remix-run/react";
import type { Profile } from "#app/auth/profile.server.ts";
import type { Power } from "#contract/common/people.ts";

/** The parts of administration that the user has, so that a screen offers only what the services would allow. */
export function usePowers(): readonly Power[] {
  return useRouteLoaderData<{ profile: Profile }>("main")?.profile.powers ?? [];
}
