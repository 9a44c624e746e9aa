import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { mendingLink } from "#contract/review/mending/values.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { query } = queryOf(context, api.mending.table.input.omit({ id: true }));
  const id = subjectOf(context);
  return relayFile(context, mendingLink(id), () => context.services.download(api.mending.table, { ...query, id }));
}
