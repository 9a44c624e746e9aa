import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { relayEvents } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";

/** The progress of some analyses, as server-sent events for `LiveProgress`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { services, url } = await guard(args);
  return relayEvents(services.stream(api.files.watchProgress, { ids: url.searchParams.getAll("id") }));
}
