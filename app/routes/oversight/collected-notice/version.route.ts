import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { COLUMNS_LINK } from "#contract/oversight/collecting/values.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return relayFile(context, COLUMNS_LINK, () =>
    context.services.download(api.collecting.downloadVersion, { id: subjectOf(context) }),
  );
}
