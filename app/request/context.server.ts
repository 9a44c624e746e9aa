import { setMaxListeners } from "node:events";
import type { AppLoadContext, LoaderFunctionArgs } from "@remix-run/node";
import { signInAddress } from "#app/auth/addresses.ts";
import type { Shell } from "#app/components/shell.ts";
import { type Translate, translatorFor } from "#app/components/words.ts";
import { createTransport, type Login, TIMEOUT_MS, type Transport } from "#app/upstream/transport.server.ts";
import { generalNotices } from "#contract/common/notices.ts";
import { type Language, preferredLanguage } from "#contract/common/wording.ts";
import { isOnNetworks } from "#contract/proxies.ts";
import type { Settings } from "#contract/settings.ts";
import { type CookieJar, cookies } from "./cookies.server.ts";
import { environmentOf } from "./environment.server.ts";
import { oncePerRequest } from "./once-per-request.server.ts";
import { expiredLogin, problemOfFailure } from "./problem.server.ts";
import { isTooOldForScripts } from "./scripts.server.ts";

/** One request from a browser, with all that a loader or action needs to answer it. */
export type RequestContext = {
  request: Request;
  /** The same for the action and all the loaders of one request. */
  loadContext: AppLoadContext;
  url: URL;
  settings: Settings;
  jar: CookieJar;
  language: Language;
  t: Translate;
  /** By which the log knows this request. */
  requestId: string;
  isLowBandwidth: boolean;
  scripts: Shell["scripts"];
  /** What the cookie claims. Only the services know whether it still holds. */
  login: Login | undefined;
  /** A call that fails throws a problem; an expired login throws the way back to the sign-in dialog. */
  services: Transport;

  /**
   * Names the post that this request carries, so that the services can tell a repeat of it. From then on its calls run
   * to their end even if the browser leaves, since a second press does that and then waits for their outcome.
   */
  beginPost(name: string): void;
};

type Carried = Pick<RequestContext, "login" | "isLowBandwidth"> & {
  chosenLanguage: Language | undefined;
  ranNoScripts: boolean;
  signedOut: string;
};

const carriedOnce = oncePerRequest<Promise<Carried>>();

async function readCookies(jar: CookieJar): Promise<Carried> {
  return {
    chosenLanguage: await cookies.language.read(jar),
    login: await cookies.session.read(jar),
    isLowBandwidth: (await cookies.lowBandwidth.read(jar)) ?? false,
    ranNoScripts: (await cookies.noScripts.read(jar)) ?? false,
    signedOut: await cookies.session.clear(jar),
  };
}

/** Opens a public route's loader or action. A private one opens with `guard`. */
export async function requestContext({ request, context }: LoaderFunctionArgs): Promise<RequestContext> {
  const { settings, bases, client: sender, secret } = environmentOf(context, request);
  const { headers } = request;
  const url = new URL(request.url);
  const isSecure = url.protocol === "https:" || headers.get("x-forwarded-proto") === "https";
  const jar = { header: headers.get("cookie"), secret, isSecure };
  const {
    chosenLanguage,
    login: held,
    isLowBandwidth,
    ranNoScripts,
    signedOut,
  } = await carriedOnce(context, () => readCookies(jar));
  // Away from the staff's networks the services would refuse the login, so its holder is a visitor there.
  const login = isOnNetworks(sender.address, settings.STAFF_NETWORKS) ? held : undefined;
  const language = chosenLanguage ?? preferredLanguage(headers.get("accept-language"));
  const wantsNone = isLowBandwidth || isTooOldForScripts(headers.get("user-agent") ?? "");
  const t = translatorFor(language);
  const { requestId } = sender;
  const client = { ...sender, host: url.host, language, portalKey: settings.PORTAL_KEY ?? "" };

  // Each call listens for the browser's leaving, and a dashboard makes more than the ten at which Node suspects a leak.
  setMaxListeners(50, request.signal);
  let post: { name: string; calls: number } | undefined;
  const services = createTransport({
    bases,
    login,
    client,
    get cancelled() {
      return post ? undefined : request.signal;
    },
    timeoutMs: TIMEOUT_MS,
    nextPostKey: () => post && `${post.name}-${post.calls++}`,
    raise: (failure) =>
      failure.kind === "login-invalid"
        ? expiredLogin(
            signInAddress(settings.PORTAL_MODE, { next: url.pathname + url.search, isExpired: true }),
            signedOut,
          )
        : problemOfFailure(failure, t(generalNotices["call.failedWithId"], { requestId })),
  });

  return {
    request,
    loadContext: context,
    url,
    settings,
    jar,
    language,
    t,
    requestId,
    isLowBandwidth,
    scripts: wantsNone ? "never" : ranNoScripts ? "withheld" : "sent",
    login,
    services,
    beginPost(name) {
      post = { name, calls: 0 };
    },
  };
}
