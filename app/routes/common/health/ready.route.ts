import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { requestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";

/** The portal on its own is ready when the services answer. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  const services = await context.services.call(api.signIn.cipherKey, {}).then(Boolean, () => false);
  return json(
    { status: services ? "ok" : "failing", services },
    { status: services ? 200 : 503, headers: { "cache-control": "no-store" } },
  );
}
