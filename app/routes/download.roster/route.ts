import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { rosterFilters } from "#contract/endpoints/teaching.ts";
import { api } from "#contract/index.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { query } = queryOf(visit, rosterFilters);
  return relayFile(visit, `/exam/roster${visit.url.search}`, () =>
    visit.services.download(api.teaching.exportRoster, { ...query, id: subjectOf(visit) }),
  );
}
