import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { paperFormat } from "#contract/review/letters/endpoints.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { query } = queryOf(context, paperFormat);
  return relayFile(context, "/increment", () =>
    context.services.download(api.letters.download, { ...query, documentId: subjectOf(context) }),
  );
}
