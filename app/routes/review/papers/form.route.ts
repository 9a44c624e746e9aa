import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { papersLink } from "#contract/review/papers/values.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { query } = queryOf(context, api.papers.reviewForm.input.omit({ documentId: true }));
  const documentId = subjectOf(context);
  return relayFile(context, papersLink(documentId), () =>
    context.services.download(api.papers.reviewForm, { ...query, documentId }),
  );
}
