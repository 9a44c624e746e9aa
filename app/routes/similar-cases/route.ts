import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";

/** The cases like one finding, for `FindingCases`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  return json((await visit.services.call(api.cases.similar, { findingId: subjectOf(visit) })).cases);
}
