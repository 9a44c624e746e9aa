import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";

/** The cases like one finding, for `FindingCases`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return json((await context.services.call(api.cases.similar, { findingId: subjectOf(context) })).cases);
}
