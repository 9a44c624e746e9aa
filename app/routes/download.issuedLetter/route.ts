import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { paperFormat } from "#contract/endpoints/letters.ts";
import { api } from "#contract/index.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { query } = queryOf(visit, paperFormat);
  return relayFile(visit, "/increment", () =>
    visit.services.download(api.letters.downloadIssued, { ...query, id: subjectOf(visit) }),
  );
}
