import type { LoaderFunctionArgs } from "@remix-run/node";
import { signInAddress } from "#app/auth/addresses.ts";
import { requestContext } from "#app/request/context.server.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";
import { exportIn } from "./signed-address.server.ts";

const DOWNLOADS = { pdf: api.reports.exportPdf, docx: api.reports.exportDocx, cases: api.reports.exportCases };

/** It needs no login: the services check the signature, and the rights of the user whom it was made for. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  const { id = "", user = "", expires = "", signature = "" } = Object.fromEntries(context.url.searchParams);
  const endpoint = DOWNLOADS[exportIn(context)];
  const fallback = context.login ? "/start" : signInAddress(context.settings.PORTAL_MODE);
  return relayFile(context, fallback, () => context.services.download(endpoint, { id, user, expires, signature }));
}
