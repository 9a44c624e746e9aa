import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { requestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";

/** One level of the region tree, for `RegionPicker`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { services, url } = await requestContext(args);
  return json(await services.call(api.regions.tree, { parent: url.searchParams.get("parent"), depth: 1 }));
}
