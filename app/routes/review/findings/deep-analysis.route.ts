import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { requestContext } from "#app/request/context.server.ts";
import { isExpiredLogin } from "#app/request/problem.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";

/** For `useLiveReading`. It skips the guard, whose calls would count as activity; the services check the login. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  const headers = { "cache-control": "no-store" };
  try {
    return json(await context.services.call(api.deepAnalysis.state, { id: subjectOf(context) }), { headers });
  } catch (thrown) {
    // The cookie is left for the user's next step, which then says that the login has expired.
    if (isExpiredLogin(thrown)) return json(null, { status: 401, headers });
    throw thrown;
  }
}
