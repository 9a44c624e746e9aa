import type { LoaderFunctionArgs } from "@remix-run/node";
import { json } from "#app/request/responses.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";

/** The portal on its own is ready when the services answer. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await openVisit(args);
  const services = await visit.services.call(api.signIn.cipherKey, {}).then(Boolean, () => false);
  return json(
    { status: services ? "ok" : "failing", services },
    { status: services ? 200 : 503, headers: { "cache-control": "no-store" } },
  );
}
