/** The one client for OpenAI-compatible chat servers. */
import type { z } from "zod";
import type { Settings } from "#contract/settings.ts";
import type { Log } from "../log.ts";
import { complete, type Server } from "./exchange.ts";
import { type FailureKind, ModelFailure } from "./failure.ts";
import { type ModelMessage, onceProven, repeatsAll, withMarks } from "./marks.ts";
import { withoutReasoning } from "./reasoning.ts";

export { type FailureKind, ModelFailure } from "./failure.ts";
export type { ModelMessage } from "./marks.ts";

/**
 * A call that fails throws a `ModelFailure`, as does one whose request may have been cut short by the server. One that
 * is cancelled throws its signal's reason.
 */
export type Model = {
  name: string;
  /** Where text is sent, to show to users. */
  host: string;
  /** How many characters of a document one request may carry. */
  segmentSize: number;
  /** The reply so far, at each change, without reasoning. If it is cut off, the failure follows the text that did come. */
  stream(messages: readonly ModelMessage[], cancelled?: AbortSignal): AsyncIterable<string>;
  /** The whole reply, as a JSON object of this shape. The messages must describe the shape. */
  json<T>(messages: readonly ModelMessage[], shape: z.ZodType<T>, cancelled?: AbortSignal): Promise<T>;
  /** Asks for one token, and gives what is wrong, if anything. */
  check(cancelled?: AbortSignal): Promise<ModelFailure | undefined>;
};

/** JSON mode can be refused or come back empty, so after one of these the model is asked once more without it. */
const JSON_MODE_FAULTS: readonly FailureKind[] = ["rejected", "empty", "malformed", "unproven"];
/** The temperature is low, but not 0, at which Qwen3's makers warn that it repeats itself without end. */
const JSON_MODE = { temperature: 0.6, response_format: { type: "json_object" } };
/** This many characters fit the smallest default context, of 2,048 tokens, so a streamed reply to them needs no proof. */
const ALWAYS_FITS = 1500;
const CHECK_TIMEOUT_MS = 20_000;

/** Undefined where no model is set. Making a client contacts nothing. */
export function createModel(settings: Settings, log: Log): Model | undefined {
  const { LLM_BASE_URL: baseUrl, LLM_MODEL: name, LLM_API_KEY: key } = settings;
  if (!baseUrl || !name) return undefined;
  const server: Server = {
    baseUrl: baseUrl.replace(/chat\/completions\/$/, ""),
    headers: key ? { authorization: `Bearer ${key}` } : {},
    timeoutMs: settings.LLM_TIMEOUT_SECONDS * 1000,
    log,
  };

  /** The operator's fields win over ours, and a null among them takes one of ours away. */
  function bodyOf(messages: readonly ModelMessage[], fields: object): object {
    const body = { ...fields, ...settings.LLM_EXTRA_BODY, model: name, messages, stream: true };
    return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null));
  }

  async function* ask(
    messages: readonly ModelMessage[],
    fields: object,
    cancelled?: AbortSignal,
  ): AsyncIterable<string> {
    let isEmpty = true;
    for await (const text of withoutReasoning(complete(server, bodyOf(messages, fields), cancelled))) {
      isEmpty = text === "";
      yield text;
    }
    if (isEmpty) throw new ModelFailure("empty");
  }

  function logFailure(error: unknown): never {
    if (error instanceof ModelFailure) log.info("model call failed", { kind: error.kind });
    throw error;
  }

  return {
    name,
    host: new URL(baseUrl).host,
    segmentSize: settings.LLM_SEGMENT_CHARACTERS,
    async *stream(messages, cancelled) {
      const size = messages.reduce((sum, { content }) => sum + content.length, 0);
      const marked = size > ALWAYS_FITS ? withMarks(messages, "text") : undefined;
      try {
        yield* marked ? onceProven(ask(marked.messages, {}, cancelled), marked.marks) : ask(messages, {}, cancelled);
      } catch (error) {
        logFailure(error);
      }
    },
    async json(unmarked, shape, cancelled) {
      // The order to repeat the marks has the word "json", without which servers refuse JSON mode.
      const { messages, marks } = withMarks(unmarked, "json");
      try {
        return await shaped(ask(messages, JSON_MODE, cancelled), marks, shape).catch(logFailure);
      } catch (error) {
        if (!(error instanceof ModelFailure && JSON_MODE_FAULTS.includes(error.kind))) throw error;
        return shaped(ask(messages, {}, cancelled), marks, shape).catch(logFailure);
      }
    },
    async check(cancelled) {
      const hurried = { ...server, timeoutMs: Math.min(server.timeoutMs, CHECK_TIMEOUT_MS) };
      const body = bodyOf([{ role: "user", content: "你好" }], { max_tokens: 1 });
      try {
        for await (const _ of complete(hurried, body, cancelled)) break;
        return undefined;
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        // A model that reasons first is cut off before it has said anything, but it has answered.
        return error.kind === "cutOff" ? undefined : error;
      }
    },
  };
}

async function shaped<T>(drafts: AsyncIterable<string>, marks: readonly string[], shape: z.ZodType<T>): Promise<T> {
  let reply = "";
  for await (const draft of drafts) reply = draft;
  // Looked at first, since a model that lost the start of its prompt does not know the shape either.
  if (!repeatsAll(reply, marks)) throw new ModelFailure("unproven");
  const parsed = shape.safeParse(jsonIn(reply));
  if (!parsed.success) throw new ModelFailure("malformed");
  return parsed.data;
}

/** Models put a fence or a sentence around the object. */
function jsonIn(reply: string): unknown {
  try {
    return JSON.parse(reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}
