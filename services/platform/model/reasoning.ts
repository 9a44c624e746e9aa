import { ModelFailure } from "./failure.ts";

const OPEN = "<think>";
const CLOSE = "</think>";

/** The text outside `<think>` tags, however the tags are split, and without the blank lines that it opens with. */
export async function* withoutReasoning(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let held = "";
  let isThinking = false;
  let hasBegun = false;

  function* release(length: number): Iterable<string> {
    const text = hasBegun ? held.slice(0, length) : held.slice(0, length).trimStart();
    held = held.slice(length);
    if (isThinking || !text) return;
    hasBegun = true;
    yield text;
  }

  for await (const piece of pieces) {
    held += piece;
    for (;;) {
      const tag = isThinking ? CLOSE : OPEN;
      const at = held.indexOf(tag);
      if (at < 0) {
        yield* release(held.length - begunLength(held, tag));
        break;
      }
      yield* release(at);
      held = held.slice(tag.length);
      isThinking = !isThinking;
    }
  }
  if (isThinking) throw new ModelFailure("cutOff");
  yield* release(held.length);
}

/** How much of the end of `text` could be the start of `tag`. */
function begunLength(text: string, tag: string): number {
  let length = tag.length - 1;
  while (length > 0 && !text.endsWith(tag.slice(0, length))) length--;
  return length;
}

/** The JSON object in a reply. Models put a fence or a sentence around it, and some leave out the opening `<think>`. */
export function jsonIn(reply: string): unknown {
  const answer = reply.slice(reply.indexOf(CLOSE) + 1);
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}
