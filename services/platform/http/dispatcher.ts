import { MEGABYTE } from "#contract/common/files/limits.ts";
import { type Caller, holdsAny, isRootAdministrator } from "#contract/common/people.ts";
import { powersOf } from "#contract/common/powers.ts";
import { BASE_PATHS, CLIENT_HEADERS } from "#contract/common/wire.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import { wrapRefusal } from "#contract/envelope.ts";
import type { KeyScope } from "#contract/identity/api-keys/values.ts";
import { type NoticeKey, notice, Refusal } from "#contract/notices.ts";
import { isOnNetworks } from "#contract/proxies.ts";
import type { Settings } from "#contract/settings.ts";
import { chunksOf, textWithin } from "#contract/streams.ts";
import { isDiskFull } from "../disk-space.ts";
import type { Platform } from "../index.ts";
import { type Binding, type Call, envelopeResponse } from "./binding.ts";
import { clientOf, type Peer } from "./client.ts";

/** The calls that make one page in this process pass the same `page`, for `oncePerPage`. */
export type Dispatch = (request: Request, peer: Peer, page?: object) => Promise<Response>;

export type KeyHolder = { caller: Caller; scope: KeyScope };

/** What the dispatcher needs from areas above it. */
type Gatekeepers = {
  identify(token: string, isPassive: boolean): Promise<Caller | undefined>;
  identifyKey(secret: string): Promise<KeyHolder | undefined>;
  answerOnce(userId: string, key: string, answer: () => Promise<string>): Promise<string>;
  withinAllowances(endpoint: Endpoint, call: Call): Promise<Call>;
};

const MAX_JSON_MEGABYTES = 4;

/** Any other refusal is a message for the user, and travels in an ordinary answer. */
const HTTP_STATUS: Partial<Record<NoticeKey, number>> = {
  "login.expired": 401,
  "call.unknown": 404,
  "call.failed": 500,
};

/** A script looks at the status, so no refusal of a call with an API key is a 200. Any other is a 422. */
const HTTP_STATUS_FOR_KEYS: Partial<Record<NoticeKey, number>> = {
  ...HTTP_STATUS,
  "key.invalid": 401,
  "key.outOfScope": 403,
  "access.denied": 403,
  "login.outsideNetworks": 403,
  "record.notFound": 404,
  "review.pending": 503,
  "disk.full": 507,
};

/** The services as one function from request to response. Access is checked here, before any body is read. */
export function createDispatcher(
  platform: Platform,
  bindings: readonly Binding[],
  { identify, identifyKey, answerOnce, withinAllowances }: Gatekeepers,
): Dispatch {
  const routeOf = ({ method, base, path }: Endpoint): string => `${method} ${BASE_PATHS[base]}${path}`;
  const routes = new Map(bindings.map((binding) => [routeOf(binding.endpoint), binding]));

  async function admit(endpoint: Endpoint, token: string | null): Promise<Caller | undefined> {
    if (endpoint.access === "public") return undefined;
    const caller = token ? await identify(token, endpoint.isPassive ?? false) : undefined;
    if (!caller) throw new Refusal(notice("login.expired"));
    if (caller.duty && !endpoint.despiteDuty) throw new Refusal(notice(`duty.${caller.duty}`));
    if (mayCall(caller, endpoint, platform.settings)) return caller;
    throw new Refusal(notice("access.denied"));
  }

  async function admitKey(endpoint: Endpoint, secret: string): Promise<Caller> {
    const holder = await identifyKey(secret);
    if (!holder) throw new Refusal(notice("key.invalid"));
    if (!endpoint.scopes?.includes(holder.scope)) throw new Refusal(notice("key.outOfScope"));
    if (mayCall(holder.caller, endpoint, platform.settings)) return holder.caller;
    throw new Refusal(notice("access.denied"));
  }

  return async (request, peer, page = {}) => {
    const url = new URL(request.url);
    const base = url.pathname.startsWith(BASE_PATHS.identity) ? "identity" : "business";
    const client = clientOf(request, peer, platform.settings.PORTAL_KEY);
    const binding = routes.get(`${request.method} ${url.pathname}`);
    const secret = binding?.endpoint.access === "public" ? undefined : apiKeyIn(request.headers);

    function refusalFor(error: unknown): Refusal {
      if (error instanceof Refusal) return error;
      if (!request.signal.aborted)
        platform.log.error("call failed", error, { path: url.pathname, requestId: client.requestId });
      return new Refusal(notice(isDiskFull(error) ? "disk.full" : "call.failed"));
    }

    try {
      if (!binding) throw new Refusal(notice("call.unknown"));
      const { method, kind, path, once } = binding.endpoint;
      const isForStaff = binding.endpoint.access !== "public" || binding.endpoint.isForStaff;
      if (isForStaff && !isOnNetworks(client.address, platform.settings.STAFF_NETWORKS))
        throw new Refusal(notice("login.outsideNetworks", { address: client.address }));
      const call = await withinAllowances(binding.endpoint, {
        caller: await (secret === undefined
          ? admit(binding.endpoint, request.headers.get("token"))
          : admitKey(binding.endpoint, secret)),
        input: method === "GET" || kind === "upload" ? Object.fromEntries(url.searchParams) : await readJson(request),
        content: chunksOf(request.body),
        context: { ...platform, client, cancelled: request.signal, page },
        wrapError: (error) => wrapRefusal(base, refusalFor(error), client.language),
      });
      const postKey = once && request.headers.get(CLIENT_HEADERS.postKey)?.slice(0, 200);
      if (!postKey || !call.caller) return await binding.answer(call);
      const body = await answerOnce(call.caller.userId, `${path} ${postKey}`, async () =>
        (await binding.answer(call)).text(),
      );
      return envelopeResponse(JSON.parse(body), 200);
    } catch (error) {
      const refusal = refusalFor(error);
      const { key } = refusal.notice;
      const status = secret === undefined ? (HTTP_STATUS[key] ?? 200) : (HTTP_STATUS_FOR_KEYS[key] ?? 422);
      return envelopeResponse(wrapRefusal(base, refusal, client.language), status);
    }
  };
}

/** Beside a session's token, the header is a gateway's own. */
function apiKeyIn(headers: Headers): string | undefined {
  return headers.get("token") ? undefined : /^Bearer\b *(.*)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

function mayCall(caller: Caller, { access, menu, powers, despiteDuty }: Endpoint, settings: Settings): boolean {
  if (menu && !caller.menu.includes(menu)) return false;
  const hasPower = powersOf(caller, settings).some((power) => powers?.includes(power));
  const needsPower = caller.power ? !despiteDuty : powers && access !== "signed-in";
  if (needsPower && !hasPower) return false;
  if (access === "root-administrator") return isRootAdministrator(caller);
  return typeof access === "string" || hasPower || holdsAny(caller.roles, access);
}

async function readJson({ body }: Request): Promise<unknown> {
  const text = await textWithin(body, MAX_JSON_MEGABYTES * MEGABYTE);
  if (text === undefined) throw new Refusal(notice("call.tooLarge", { megabytes: MAX_JSON_MEGABYTES }));
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new Refusal(notice("call.malformed"));
  }
}
