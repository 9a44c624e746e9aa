import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { query } = queryOf(context, api.submissions.exportRegister.input);
  return relayFile(context, `/submissions${context.url.search}`, () =>
    context.services.download(api.submissions.exportRegister, query),
  );
}
