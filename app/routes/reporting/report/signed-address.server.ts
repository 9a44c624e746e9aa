import type { RequestContext } from "#app/request/context.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";
import { EXPORTS, type Export } from "#contract/reporting/reports/values.ts";

export function exportIn({ url }: RequestContext): Export {
  return EXPORTS.find((each) => each === url.searchParams.get("export")) ?? "pdf";
}

/** A new signed link to an export of the report in `?id=`. */
export async function signedAddress(context: RequestContext, what: Export): Promise<string> {
  const link = await context.services.call(api.reports.signLink, { id: subjectOf(context), export: what });
  return `/download/signed?${new URLSearchParams({ export: what, ...link })}`;
}
