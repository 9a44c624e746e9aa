import type { LoaderFunctionArgs } from "@remix-run/node";
import { subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await openVisit(args);
  return relayFile(visit, "/pdf", () =>
    visit.services.download(api.indexReports.publishedPdf, { id: subjectOf(visit) }),
  );
}
