import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { turnAway } from "#app/forms/unsent.server.ts";
import { type RequestContext, requestContext } from "#app/request/context.server.ts";
import { isExpiredLogin, problemResponse } from "#app/request/problem.server.ts";
import type { Login } from "#app/upstream/transport.server.ts";
import { generalNotices } from "#contract/common/notices.ts";

import { AUTHENTICATOR_PAGE } from "./addresses.ts";
import { accessTo, visitorGoesTo } from "./navigation.ts";
import { hasPowerFor } from "./powers.ts";
import { type Profile, profileOf } from "./profile.server.ts";

export type SignedInContext = RequestContext & { login: Login; profile: Profile };

const DUTY_PAGES = { password: "/changePsd", authenticator: AUTHENTICATOR_PAGE };
const ACCOUNT_SCREENS = ["/changePsd", "/setPsd", "/setPhone"];

/** Opens every private loader and action. A layout's loader does not protect its children, so each calls this itself. */
export async function guard(args: LoaderFunctionArgs): Promise<SignedInContext> {
  const context = await requireLogin(args);
  const { duty, power, powers } = context.profile;
  // A post goes on to the services, whose refusal leaves what was typed in its form.
  if (duty && args.request.method === "GET" && !ACCOUNT_SCREENS.includes(context.url.pathname))
    throw redirect(DUTY_PAGES[duty]);
  const { pathname } = context.url;
  // Quick review is where everyone else can be sent.
  if (power && pathname === "/increment") throw redirect("/userManage");
  if (power === "audit" && pathname === "/userManage") throw redirect("/userManage/audit");
  const access = accessTo(pathname, context.profile);
  if (access === "allow" && hasPowerFor(pathname, powers)) return context;
  throw typeof access === "string"
    ? problemResponse(403, context.t(generalNotices["access.denied"]))
    : redirect(access.redirect);
}

/** The login alone, for the layout: it still shows around a screen that is forbidden. */
export async function requireLogin(args: LoaderFunctionArgs): Promise<SignedInContext> {
  const context = await requestContext(args);
  const { login, settings, url } = context;
  const referer = args.request.headers.get("referer");
  if (!login) throw await turnAway(context, redirect(visitorGoesTo(url, referer, settings.PORTAL_MODE)));
  try {
    return { ...context, login, profile: await profileOf(context) };
  } catch (thrown) {
    throw isExpiredLogin(thrown) ? await turnAway(context, thrown) : thrown;
  }
}
