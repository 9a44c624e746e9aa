import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { rollUpLink } from "#contract/values/returns.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const id = subjectOf(visit);
  const { query } = queryOf(visit, api.returnTasks.exportRollUp.input);
  return relayFile(visit, rollUpLink(id), () => visit.services.download(api.returnTasks.exportRollUp, query));
}
