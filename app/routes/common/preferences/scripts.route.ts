import type { LoaderFunctionArgs } from "@remix-run/node";
import { requestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";

/** What `ScriptProbe` has a browser fetch, to say whether it runs scripts. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { url, jar } = await requestContext(args);
  const isOff = url.searchParams.has("off");
  const cookie = await (isOff ? cookies.noScripts.write(jar, true) : cookies.noScripts.clear(jar));
  return new Response(null, { status: 204, headers: { "set-cookie": cookie, "cache-control": "no-store" } });
}
