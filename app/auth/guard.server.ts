import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { turnAway } from "#app/forms/unsent.server.ts";
import { isExpiredLogin, problemResponse } from "#app/request/problem.server.ts";
import { openVisit, type Visit } from "#app/request/visit.server.ts";
import type { Login } from "#app/upstream/transport.server.ts";
import { generalNotices } from "#contract/notices/general.ts";

import { verdictOn, visitorGoesTo } from "./navigation.ts";
import { type Profile, profileOf } from "./profile.server.ts";

export type SignedInVisit = Visit & { login: Login; profile: Profile };

/** Opens every private loader and action. A layout's loader does not protect its children, so each calls this itself. */
export async function guard(args: LoaderFunctionArgs): Promise<SignedInVisit> {
  const visit = await requireLogin(args);
  const verdict = verdictOn(visit.url.pathname, visit.profile);
  if (verdict === "allow") return visit;
  throw verdict === "forbid"
    ? problemResponse(403, visit.say(generalNotices["access.denied"]))
    : redirect(verdict.redirect);
}

/** The login alone, for the layout: it still shows around a screen that is forbidden. */
export async function requireLogin(args: LoaderFunctionArgs): Promise<SignedInVisit> {
  const visit = await openVisit(args);
  const { login, settings, url } = visit;
  const referer = args.request.headers.get("referer");
  if (!login) throw await turnAway(visit, redirect(visitorGoesTo(url, referer, settings.PORTAL_MODE)));
  try {
    return { ...visit, login, profile: await profileOf(visit) };
  } catch (thrown) {
    throw isExpiredLogin(thrown) ? await turnAway(visit, thrown) : thrown;
  }
}
