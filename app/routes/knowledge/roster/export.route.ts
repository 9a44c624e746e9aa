import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { rosterFilters } from "#contract/knowledge/learning/teaching-endpoints.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { query } = queryOf(context, rosterFilters);
  return relayFile(context, `/exam/roster${context.url.search}`, () =>
    context.services.download(api.teaching.exportRoster, { ...query, id: subjectOf(context) }),
  );
}
