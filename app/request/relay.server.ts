import type { Transport } from "#app/upstream/transport.server.ts";
import { attachmentHeaders } from "#contract/attachment.ts";
import { toStream } from "#contract/streams.ts";
import { redirectSaying } from "./flash.server.ts";
import { caughtProblem } from "./problem.server.ts";
import type { Visit } from "./visit.server.ts";

/** Passes a download on to the browser, a piece at a time. A download has no page, so `fallback` shows its failure. */
export async function relayFile(
  visit: Visit,
  fallback: string,
  download: () => ReturnType<Transport["download"]>,
): Promise<Response> {
  try {
    const { content, ...file } = await download();
    return new Response(toStream(content), { headers: attachmentHeaders(file) });
  } catch (thrown) {
    return redirectSaying(visit, fallback, caughtProblem(thrown).problem, "fault");
  }
}
