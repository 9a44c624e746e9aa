import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { api } from "#contract/index.ts";
import { eventResponse } from "#contract/streams.ts";

/** The progress of some analyses, as server-sent events for `LiveProgress`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { services, url } = await guard(args);

  async function* events(): AsyncIterable<unknown> {
    try {
      yield* services.stream(api.files.watchProgress, { ids: url.searchParams.getAll("id") });
    } catch (thrown) {
      // The stream just ends. The browser connects again, and the page's own loader tells the user what is wrong.
      if (!(thrown instanceof Response)) throw thrown;
    }
  }
  return eventResponse(events());
}
