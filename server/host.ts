import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import type { Connected } from "#platform/http/client.ts";
import { packagePath } from "#platform/package-files.ts";
import { healthChecks } from "./health.ts";
import { openApiDocument } from "./openapi.ts";
import { loadPortal } from "./portal.ts";
import { trackRequests } from "./request-log.ts";
import type { Services } from "./services.ts";

export type HostEnv = { Bindings: HttpBindings; Variables: { client: Connected } };
export type Host = Hono<HostEnv>;

/** What a process answers on its port. Each includes those before it. */
export type Serves = "health" | "services" | "portal";

/** The health checks, the services and the portal on one port. */
export async function createHost(services: Services, serves: Serves): Promise<Host> {
  const { dispatch, platform } = services;
  const host: Host = new Hono();
  host.onError((error, context) => {
    platform.log.error("request failed", error, { requestId: context.var.client?.requestId });
    return context.text("Internal Server Error", 500);
  });

  // Before the log, which these would flood.
  host.route("/", healthChecks(platform));
  if (serves === "health") return host;
  if (serves === "portal") serveAssets(host);

  host.use(compress());
  host.use(trackRequests(platform));
  host.get("/api/openapi.json", (context) => context.json(openApiDocument()));
  host.all("/api/*", (context) => dispatch(context.req.raw, context.var.client));
  if (serves === "services") return host;

  const portal = await loadPortal(services);
  return host.all("/*", (context) => portal(context.req.raw, context.var.client));
}

function serveAssets(host: Host): void {
  host.get("/assets/*", async (context, next) => {
    await next();
    // A built asset's name holds its hash, so it never changes.
    if (context.res.ok) context.header("cache-control", "public, max-age=31536000, immutable");
  });
  // Every file has an extension and no screen has one, so a page is not looked for on the disk.
  host.get("/:file{.+\\.\\w+}", serveStatic({ root: packagePath("build/client"), precompressed: true }));
}
