import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { papersLink } from "#contract/values/papers.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { query } = queryOf(visit, api.papers.reviewForm.input.omit({ documentId: true }));
  const documentId = subjectOf(visit);
  return relayFile(visit, papersLink(documentId), () =>
    visit.services.download(api.papers.reviewForm, { ...query, documentId }),
  );
}
