import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { query } = queryOf(visit, api.statistics.export.input);
  return relayFile(visit, `/statistics${visit.url.search}`, () =>
    visit.services.download(api.statistics.export, query),
  );
}
