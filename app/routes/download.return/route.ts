import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { unitReturnLink } from "#contract/values/returns.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const id = subjectOf(visit);
  return relayFile(visit, unitReturnLink(id), () => visit.services.download(api.returns.exportSheet, { id }));
}
