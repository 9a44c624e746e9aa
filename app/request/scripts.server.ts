/** Whether a browser is sent scripts, and the data that only they would read. */
import type { TypedResponse } from "@remix-run/node";
import type { RequestContext } from "./context.server.ts";
import { cookies } from "./cookies.server.ts";

/** The first version of each engine that passes the test in `entry.client.tsx`. */
const OLDEST_HYDRATED: [pattern: RegExp, version: number][] = [
  [/Chrome\/(\d+)/, 81],
  [/Firefox\/(\d+)/, 75],
  [/Version\/(\d+).* Safari\//, 15],
];

/** A browser that is not recognised is taken to be a new one. */
export function isTooOldForScripts(userAgent: string): boolean {
  if (/MSIE |Trident\//.test(userAgent)) return true;
  for (const [pattern, oldest] of OLDEST_HYDRATED) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return Number(version) < oldest;
  }
  return false;
}

/**
 * For the answer to a form that scripts would have sent themselves. If the browser sent it, asking for a whole page,
 * they did not run, as when a proxy strips them. `ScriptProbe` on the next page gives them another chance.
 */
export async function noteScriptsUnused<Data>(
  { request, jar }: RequestContext,
  response: TypedResponse<Data>,
): Promise<TypedResponse<Data>> {
  if (request.headers.get("accept")?.includes("text/html"))
    response.headers.append("set-cookie", await cookies.noScripts.write(jar, true));
  return response;
}
