/**
 * Proof that a request arrived whole. Servers cut a prompt that is too long for them without saying so: Ollama its
 * start, MindIE its end, and others the start of the last message. A random mark stands at each of these three places,
 * and a reply counts only if it repeats them all.
 */
import { randomInt } from "node:crypto";
import { ModelFailure } from "./failure.ts";

export type ModelMessage = { role: "system" | "user" | "assistant"; content: string };

export type Marked = { messages: readonly ModelMessage[]; marks: readonly string[] };

const WHERE_TO_REPEAT = {
  json: '在 json 对象的最后增加字段 "marks"，把三个校验码依次抄在其中。',
  text: "答复的第一行只依次抄写这三个校验码，从第二行起作答。",
};

export function withMarks(messages: readonly ModelMessage[], form: keyof typeof WHERE_TO_REPEAT): Marked {
  const marks = ["A", "B", "C"].map((letter) => `${letter}${randomInt(1000, 10_000)}`);
  const [first, middle, last] = marks.map((mark) => `校验码：${mark}`);
  const order = `本次请求共有三个校验码，分别以 A、B、C 开头。${WHERE_TO_REPEAT[form]}`;
  return {
    marks,
    messages: messages.map(({ role, content }, index) => {
      // The order comes before the first mark, since Ollama keeps a prompt's first few tokens whatever it cuts.
      const opening = index === 0 ? [order, first] : [];
      const body = index === messages.length - 1 ? [middle, content, last, order] : [content];
      return { role, content: [...opening, ...body].join("\n") };
    }),
  };
}

export function repeatsAll(reply: string, marks: readonly string[]): boolean {
  return marks.every((mark) => reply.includes(mark));
}

/** The reply so far, less its marks. Nothing of it is passed on until it has repeated them all. */
export async function* onceProven(drafts: AsyncIterable<string>, marks: readonly string[]): AsyncIterable<string> {
  const anyMark = `(?:${marks.join("|")})`;
  const lineOfMarks = new RegExp(`^[^\\p{L}\\n]*(?:(?:校验码[^\\p{L}\\n]*)?${anyMark}[^\\p{L}\\n]*)+$`, "gmu");
  const markInLine = new RegExp(`(?:校验码[：:]\\s?)?${anyMark}[ ,，、；。]*`, "g");
  let isProven = false;
  let shown = "";
  for await (const draft of drafts) {
    isProven = repeatsAll(draft, marks);
    const text = isProven ? draft.replace(lineOfMarks, "").replace(markInLine, "").trimStart() : "";
    if (text !== shown) yield text;
    shown = text;
  }
  if (!isProven) throw new ModelFailure("unproven");
  if (!shown) throw new ModelFailure("empty");
}
