import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { unitReturnLink } from "#contract/reporting/returns/values.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const id = subjectOf(context);
  return relayFile(context, unitReturnLink(id), () => context.services.download(api.returns.exportSheet, { id }));
}
