/** The body of a chat completion, read as text. */
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { linesIn } from "#contract/streams.ts";
import { kindOfError, ModelFailure } from "./failure.ts";

// `reasoning_content` and `reasoning` are left out, and so dropped.
const said = z.object({ content: z.string().nullish() }).nullish();
const completion = z.object({
  error: z.unknown().optional(),
  // DashScope and older vLLM send an error's fields with no `error` around them.
  code: z.unknown().optional(),
  choices: z.array(z.object({ delta: said, message: said, finish_reason: z.string().nullish() })).nullish(),
});

/** The content of a reply, piece by piece. It ends without a failure only if the server said that it was whole. */
export async function* contentOf(response: Response, chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  // Some gateways answer in one piece, whatever was asked.
  const isInOnePiece = response.headers.get("content-type")?.includes("application/json");
  const events = isInOnePiece ? [(await buffer(chunks)).toString(), "[DONE]"] : eventsOf(chunks);
  let hasEvents = false;
  for await (const event of events) {
    if (event === "[DONE]") return;
    if (!event) continue;
    hasEvents = true;
    const { error, code, choices } = parse(event);
    if (error || (code && !choices)) throw failureIn(event);
    const { delta, message, finish_reason: finish } = choices?.[0] ?? {};
    const content = (delta ?? message)?.content;
    if (content) yield content;
    if (finish === "stop") return;
    if (finish) throw new ModelFailure(finish === "content_filter" ? "filtered" : "cutOff");
  }
  throw new ModelFailure(hasEvents ? "cutOff" : "empty");
}

/** An older llama-server reports a failure in a line of its own, and then ends the stream as if all were well. */
async function* eventsOf(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  for await (const line of linesIn(withLastLine(chunks))) {
    if (line.startsWith("error:")) throw failureIn(line);
    if (line.startsWith("data:")) yield line.slice("data:".length).trim();
  }
}

function failureIn(event: string): ModelFailure {
  return new ModelFailure(kindOfError(event) ?? "broken");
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
