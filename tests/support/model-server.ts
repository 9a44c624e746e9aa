// A local server that speaks the OpenAI chat protocol, and says what a test tells it to.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterAll, beforeAll, beforeEach } from "vitest";

export const MODEL_KEY = "sk-test-key-of-the-model";

export type ModelRequest = {
  url: string;
  headers: IncomingHttpHeaders;
  body: { messages: { role: string; content: string }[] } & Record<string, unknown>;
  /** Every message's content, joined. */
  prompt: string;
  /** Resolves when the reply has ended or the client has hung up. */
  closed: Promise<unknown>;
};

/** A string is a whole, well-formed reply. Like `pieces`, it is given the marks that the request asks to be repeated. */
export type Reply =
  | string
  | {
      /** Pieces of content. An object is sent as the `delta` itself, and a promise is waited for. */
      pieces?: (string | object | Promise<unknown>)[];
      /** A `finish_reason`; or "drop" to cut the connection, "end" to close with no reason, "hang" to fall silent. */
      finish?: string;
      /** In place of `pieces`: the body, written as it is. */
      raw?: string;
      /** What is left of the prompt when the model reads it, for a server that truncates. */
      sees?: (prompt: string) => string;
      status?: number;
      headers?: Record<string, string>;
    };

type Script = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

const event = (choices: object[]) => `data: ${JSON.stringify({ object: "chat.completion.chunk", choices })}\n\n`;

/** Repeats the marks as a model would: in the last field of an object, or else on the first line. */
function withMarks(reply: Reply, prompt: string): Exclude<Reply, string> {
  const { pieces = [], sees = (all: string) => all } = typeof reply === "string" ? { pieces: [reply] } : reply;
  const marks = [...sees(prompt).matchAll(/^校验码：(\w+)$/gm)].map(([, mark]) => mark).join(" ");
  const isWords = (piece: unknown) => typeof piece === "string" && piece !== "";
  const at = marks ? pieces.findIndex(isWords) : -1;
  const marked = pieces.map((piece, index) => {
    if (index !== at) return piece;
    const words = String(piece);
    return /"marks"/.test(prompt) && /".*}/.test(words)
      ? words.replace(/}([^}]*)$/, `,"marks":"${marks}"}$1`)
      : `${marks}\n${words}`;
  });
  return typeof reply === "string"
    ? { pieces: marked.join("").match(/.{1,40}/gsu) ?? [] }
    : { ...reply, pieces: marked };
}

/** Every stream has what real ones have: comments, blank lines, empty `choices`, and characters split between writes. */
async function send(response: ServerResponse, script: Exclude<Reply, string>) {
  const { pieces = [], finish = "stop", raw, status = 200, headers } = script;
  response.writeHead(status, { "content-type": status === 200 ? "text/event-stream" : "application/json", ...headers });
  if (raw !== undefined || status !== 200) return response.end(raw ?? '{"error":{"message":"scripted"}}');

  response.write(`: keep-alive\n\n\n${event([])}${event([{ delta: { role: "assistant", content: null } }])}`);
  for (const piece of pieces) {
    if (piece instanceof Promise) {
      await piece;
      continue;
    }
    const delta = typeof piece === "string" ? { content: piece } : piece;
    const bytes = Buffer.from(event([{ index: 0, delta, finish_reason: null }]));
    const split = bytes.findIndex((byte) => byte > 0x7f) + 1;
    response.write(bytes.subarray(0, split));
    await nextTurn();
    await new Promise((written) => response.write(bytes.subarray(split), written));
  }
  if (finish === "drop") response.destroy();
  else if (finish === "end") response.end();
  else if (finish !== "hang")
    response.end(`${event([{ delta: {}, finish_reason: finish }])}${event([])}data: [DONE]\n\n`);
}

/**
 * Each request takes the next of `replies`, or else `otherwise`. `env` points a product here: start it after this, as
 * in `const model = useModelServer(); const product = useProduct({ env: model.env })`.
 */
export function modelServer(settings: Record<string, string> = {}) {
  const model = {
    env: { LLM_MODEL: "test-model", LLM_API_KEY: MODEL_KEY, ...settings } as Record<string, string>,
    requests: [] as ModelRequest[],
    replies: [] as Script[],
    otherwise: "好的。" as Script,
    async start() {
      await once(server.listen(0, "127.0.0.1"), "listening");
      model.env.LLM_BASE_URL = `http://127.0.0.1:${(server.address() as { port: number }).port}/v1`;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async (incoming, response) => {
    const { url = "", headers } = incoming;
    const closed = new Promise((resolve) => response.on("close", resolve));
    if (url !== "/v1/chat/completions") return response.writeHead(404).end();
    const body = JSON.parse(await text(incoming).catch(() => '{"messages":[]}'));
    const request = { url, headers, body, closed, prompt: body.messages.map(({ content }) => content).join("\n") };
    model.requests.push(request);
    const script = model.replies.shift() ?? model.otherwise;
    await send(response, withMarks(typeof script === "function" ? await script(request) : script, request.prompt));
  });
  return model;
}

/** One server for a whole test file. Its requests and `replies` are emptied before each test. */
export function useModelServer(settings: Record<string, string> = {}) {
  const model = modelServer(settings);
  beforeAll(model.start);
  beforeEach(() => {
    model.requests.length = 0;
    model.replies.length = 0;
  });
  afterAll(model.stop);
  return model;
}
