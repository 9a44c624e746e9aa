import type { Transport } from "#app/upstream/transport.server.ts";
import { attachmentHeaders } from "#contract/attachment.ts";
import { eventResponse, toStream } from "#contract/streams.ts";
import type { RequestContext } from "./context.server.ts";
import { redirectWithMessage } from "./flash.server.ts";
import { caughtProblem } from "./problem.server.ts";

/** Passes a download on to the browser, a piece at a time. A download has no page, so `fallback` shows its failure. */
export async function relayFile(
  context: RequestContext,
  fallback: string,
  download: () => ReturnType<Transport["download"]>,
): Promise<Response> {
  try {
    const { content, ...file } = await download();
    return new Response(toStream(content), { headers: attachmentHeaders(file) });
  } catch (thrown) {
    return redirectWithMessage(context, fallback, caughtProblem(thrown).problem, "fault");
  }
}

/** Passes a stream of events on to the browser. */
export function relayEvents(stream: AsyncIterable<unknown>): Response {
  async function* events(): AsyncIterable<unknown> {
    try {
      yield* stream;
    } catch (thrown) {
      // The stream just ends. The browser connects again, and the page's own loader tells the user what is wrong.
      if (!(thrown instanceof Response)) throw thrown;
    }
  }
  return eventResponse(events());
}
