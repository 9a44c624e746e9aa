import { type AppLoadContext, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { openVisit, type Visit } from "#app/request/visit.server.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { signInAddress } from "./addresses.ts";

export type Profile = OutputOf<typeof api.profile.roleInfo>["userExt"];

export type SignedInVisit = Visit & { profile: Profile };

/** A page's loaders share their context, and so share one fetch of the profile. */
const profiles = new WeakMap<AppLoadContext, Promise<Profile>>();

/** Opens every private loader and action. A layout's loader does not protect its children, so each calls this itself. */
export async function guard(args: LoaderFunctionArgs): Promise<SignedInVisit> {
  const visit = await openVisit(args);
  if (!visit.login) throw redirect(signInAddress(visit.settings.PORTAL_MODE, { next: visit.url }));
  const profile = profiles.get(args.context) ?? loadProfile(visit);
  profiles.set(args.context, profile);
  return { ...visit, profile: await profile };
}

async function loadProfile({ services }: Visit): Promise<Profile> {
  return (await services.call(api.profile.roleInfo, { belongPage: "GS-ADMIN" })).userExt;
}
