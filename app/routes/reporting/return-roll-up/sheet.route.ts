import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { rollUpLink } from "#contract/reporting/returns/values.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const id = subjectOf(context);
  const { query } = queryOf(context, api.returnTasks.exportRollUp.input);
  return relayFile(context, rollUpLink(id), () => context.services.download(api.returnTasks.exportRollUp, query));
}
