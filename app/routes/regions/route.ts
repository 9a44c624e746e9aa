import type { LoaderFunctionArgs } from "@remix-run/node";
import { json } from "#app/request/responses.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";

/** One level of the region tree, for `RegionPicker`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { services, url } = await openVisit(args);
  return json(await services.call(api.regions.tree, { parent: url.searchParams.get("parent"), depth: 1 }));
}
