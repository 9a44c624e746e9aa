import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { ledgerLink } from "#contract/oversight/ledgers/values.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const id = subjectOf(context);
  const sheet = context.url.searchParams.has("documents") ? api.ledgers.exportDocuments : api.ledgers.exportLedger;
  return relayFile(context, ledgerLink(id), () => context.services.download(sheet, { id }));
}
