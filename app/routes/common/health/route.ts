import { json } from "@remix-run/node";

/** For the portal on its own. The one-port host answers this and /ready itself. */
export function loader(): Response {
  return json({ status: "ok" }, { headers: { "cache-control": "no-store" } });
}
