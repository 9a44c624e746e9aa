import { ModelFailure } from "./failure.ts";

const OPEN = "<think>";
const CLOSE = "</think>";
const TAG = /(<\/?think>)/;

/**
 * The answer so far, each time that it changes: the text outside `<think>` tags, however they are split. Some servers
 * put the opening tag in the prompt, so only the closing one shows that all before it was reasoning, and takes it back.
 */
export async function* withoutReasoning(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let answer = "";
  let held = "";
  let lastTag: string | undefined;

  function take(part: string): void {
    if (part === CLOSE && !lastTag) answer = "";
    if (part === OPEN || part === CLOSE) lastTag = part;
    else if (lastTag !== OPEN) answer += answer ? part : part.trimStart();
  }

  for await (const piece of pieces) {
    const before = answer;
    const text = held + piece;
    held = begunTag(text);
    for (const part of text.slice(0, text.length - held.length).split(TAG)) take(part);
    if (answer !== before) yield answer;
  }
  if (lastTag === OPEN) throw new ModelFailure("cutOff");
  if (held) yield answer + held;
}

/** The end of `text`, if the next piece could make a tag of it. */
function begunTag(text: string): string {
  const end = text.slice(Math.max(0, text.lastIndexOf("<")));
  return [OPEN, CLOSE].some((tag) => tag !== end && tag.startsWith(end)) ? end : "";
}
