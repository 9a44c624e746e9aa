import { json } from "#app/request/responses.server.ts";

/** For the portal on its own. The one-port host answers this and /ready itself. */
export function loader(): Response {
  return json({ status: "ok" }, { headers: { "cache-control": "no-store" } });
}
