import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { letterLink } from "#contract/review/letters/values.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { query } = queryOf(context, api.letters.downloadSlip.input.omit({ documentId: true }));
  const documentId = subjectOf(context);
  return relayFile(context, letterLink(documentId), () =>
    context.services.download(api.letters.downloadSlip, { ...query, documentId }),
  );
}
