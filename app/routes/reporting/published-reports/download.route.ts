import type { LoaderFunctionArgs } from "@remix-run/node";
import { requestContext } from "#app/request/context.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  return relayFile(context, "/pdf", () =>
    context.services.download(api.indexReports.publishedPdf, { id: subjectOf(context) }),
  );
}
