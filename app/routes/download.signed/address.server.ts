import { subjectOf } from "#app/request/query.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import type { Export } from "#contract/values/reports.ts";

export function exportIn({ url }: Visit): Export {
  return url.searchParams.get("export") === "cases" ? "cases" : "pdf";
}

/** A new signed link to an export of the report in `?id=`. */
export async function signedAddress(visit: Visit, what: Export): Promise<string> {
  const link = await visit.services.call(api.reports.signLink, { id: subjectOf(visit), export: what });
  return `/download/signed?${new URLSearchParams({ export: what, ...link })}`;
}
