/** The one client for OpenAI-compatible chat servers. */
import type { z } from "zod";
import type { Settings } from "#contract/settings.ts";
import type { Log } from "../log.ts";
import { complete, type Server } from "./exchange.ts";
import { type FailureKind, ModelFailure } from "./failure.ts";
import { withoutReasoning } from "./reasoning.ts";

export { type FailureKind, ModelFailure } from "./failure.ts";

export type ModelMessage = { role: "system" | "user" | "assistant"; content: string };

/** A call that fails throws a `ModelFailure`. One that is cancelled throws its signal's reason. */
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
const JSON_MODE_FAULTS: readonly FailureKind[] = ["rejected", "empty", "malformed"];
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
    try {
      let isEmpty = true;
      for await (const text of withoutReasoning(complete(server, bodyOf(messages, fields), cancelled))) {
        isEmpty = text === "";
        yield text;
      }
      if (isEmpty) throw new ModelFailure("empty");
    } catch (error) {
      if (error instanceof ModelFailure) log.info("model call failed", { kind: error.kind });
      throw error;
    }
  }

  return {
    name,
    host: new URL(baseUrl).host,
    segmentSize: settings.LLM_SEGMENT_CHARACTERS,
    stream: (messages, cancelled) => ask(messages, {}, cancelled),
    async json(messages, shape, cancelled) {
      const askWith = (fields: object): AsyncIterable<string> => ask(namingJson(messages), fields, cancelled);
      try {
        return await shaped(askWith({ temperature: 0, response_format: { type: "json_object" } }), shape);
      } catch (error) {
        if (!(error instanceof ModelFailure && JSON_MODE_FAULTS.includes(error.kind))) throw error;
        return shaped(askWith({}), shape);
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

async function shaped<T>(drafts: AsyncIterable<string>, shape: z.ZodType<T>): Promise<T> {
  let reply = "";
  for await (const draft of drafts) reply = draft;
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

/** Servers refuse JSON mode unless the word is in the prompt. */
function namingJson(messages: readonly ModelMessage[]): readonly ModelMessage[] {
  if (messages.some(({ content }) => content.includes("json"))) return messages;
  return messages.map((each, index) => (index === 0 ? { ...each, content: `${each.content}\n以 json 作答。` } : each));
}
