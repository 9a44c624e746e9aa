/** The body of a chat completion, read as text. */
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { eventsIn } from "#contract/streams.ts";
import { ModelFailure } from "./failure.ts";

// `reasoning_content` and `reasoning` are left out, and so dropped.
const said = z.object({ content: z.string().nullish() }).nullish();
const completion = z.object({
  error: z.unknown().optional(),
  choices: z.array(z.object({ delta: said, message: said, finish_reason: z.string().nullish() })).nullish(),
});

/** The content of a reply, piece by piece. It ends without a failure only if the server said that it was whole. */
export async function* contentOf(response: Response, chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  // Some gateways answer in one piece, whatever was asked.
  const isInOnePiece = response.headers.get("content-type")?.includes("application/json");
  const events = isInOnePiece ? [(await buffer(chunks)).toString(), "[DONE]"] : eventsIn(withLastLine(chunks));
  let hasEvents = false;
  for await (const event of events) {
    if (event === "[DONE]") return;
    if (!event) continue;
    hasEvents = true;
    const { error, choices } = parse(event);
    if (error) throw new ModelFailure("broken");
    const { delta, message, finish_reason: finish } = choices?.[0] ?? {};
    const content = (delta ?? message)?.content;
    if (content) yield content;
    if (finish === "stop") return;
    if (finish) throw new ModelFailure(finish === "content_filter" ? "filtered" : "cutOff");
  }
  throw new ModelFailure(hasEvents ? "cutOff" : "empty");
}

async function* withLastLine(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  yield* chunks;
  yield Buffer.from("\n");
}

function parse(event: string): z.output<typeof completion> {
  try {
    return completion.parse(JSON.parse(event));
  } catch {
    throw new ModelFailure("malformed");
  }
}
