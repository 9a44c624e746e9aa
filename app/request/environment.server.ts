/** What the portal runs on: the one-port host's context, or under `remix-serve` the environment and the network. */
import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AppLoadContext } from "@remix-run/node";
import type { Connection } from "#app/upstream/transport.server.ts";
import { BASE_PATHS, type Base } from "#contract/common/wire.ts";
import type { HostContext } from "#contract/host-context.ts";
import { clientAddress, requestIdOf } from "#contract/proxies.ts";
import { loadSettings, type Settings, SettingsError } from "#contract/settings.ts";
import { oncePerRequest } from "./once-per-request.server.ts";

declare module "@remix-run/node" {
  interface AppLoadContext {
    host?: HostContext;
  }
}

export type Environment = Pick<HostContext, "settings" | "client"> & { bases: Connection["bases"]; secret: string };

// Taken as this module loads, because `remix-serve` then swaps in a polyfill that cannot stream a request's body.
const networkFetch = globalThis.fetch;

let standaloneSettings: Settings | undefined;
const idOnce = oncePerRequest<string>();
const secrets = new WeakMap<Settings, string>();

function ownSettings(): Settings {
  standaloneSettings ??= loadSettings();
  return standaloneSettings;
}

/** One id for the action and all the loaders of a request, and for the log of its errors. */
export function requestIdFor(context: AppLoadContext, { headers }: Request): string {
  return context.host?.client.requestId ?? idOnce(context, () => requestIdOf(headers));
}

export function environmentOf(context: AppLoadContext, request: Request): Environment {
  const { host } = context;
  const settings = host?.settings ?? ownSettings();

  function reach(base: Base, url: string | undefined): Connection["bases"][Base] {
    if (url) return { url, fetch: networkFetch };
    if (host) return { url: `http://localhost${BASE_PATHS[base]}`, fetch: host.fetch };
    throw new SettingsError({
      zh: "门户单独运行时，须设置 BUSINESS_URL 和 IDENTITY_URL。",
      en: "On its own, the portal needs BUSINESS_URL and IDENTITY_URL.",
    });
  }

  const secret = settings.SESSION_SECRET ?? secrets.get(settings) ?? storedSecret(settings.DATA_DIR);
  secrets.set(settings, secret);
  return {
    settings,
    bases: {
      business: reach("business", settings.BUSINESS_URL),
      identity: reach("identity", settings.IDENTITY_URL),
      manage: reach("manage", settings.MANAGE_URL ?? settings.BUSINESS_URL),
    },
    client: host?.client ?? {
      address: clientAddress(undefined, request.headers, settings.TRUSTED_PROXIES),
      requestId: requestIdFor(context, request),
    },
    secret,
  };
}

/** Signs the cookies. It is made on the first run and kept, so that a restart signs nobody out. */
function storedSecret(folder: string): string {
  const path = join(folder, "session-secret");
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    try {
      // Unlike a rename, a link fails if a process that shares the folder got there first.
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, "utf8");
}
