import type { LoaderFunctionArgs } from "@remix-run/node";
import { signInAddress } from "#app/auth/addresses.ts";
import { relayFile } from "#app/request/relay.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import { exportIn } from "./address.server.ts";

/** It needs no login: the services check the signature, and the rights of the user whom it was made for. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await openVisit(args);
  const { id = "", user = "", expires = "", signature = "" } = Object.fromEntries(visit.url.searchParams);
  const endpoint = exportIn(visit) === "pdf" ? api.reports.exportPdf : api.reports.exportCases;
  const fallback = visit.login ? "/start" : signInAddress(visit.settings.PORTAL_MODE);
  return relayFile(visit, fallback, () => visit.services.download(endpoint, { id, user, expires, signature }));
}
