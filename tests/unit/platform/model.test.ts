import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { createModel } from "#platform/model/index.ts";
import { MODEL_KEY, modelServer, useModelServer } from "../../support/model-server.ts";

const server = useModelServer();
const SECRET = "尚未公开的文件内容";
const messages = [{ role: "user" as const, content: SECRET }];
const shape = z.object({ answer: z.string() });
const logged: string[] = [];
const client = (env = {}) =>
  createModel(
    parseSettings({ ...server.env, ...env }),
    createLog((line) => logged.push(line)),
  );
const atOnce = (status: number) => ({ status, headers: { "retry-after": "0" } });

async function read(model = client(), signal = undefined, sent = messages) {
  let text = "";
  try {
    for await (const soFar of model.stream(sent, signal)) text = soFar;
    return { text };
  } catch (error) {
    expect(inspect(error, { depth: 9 }) + logged.join()).not.toMatch(new RegExp(`${MODEL_KEY}|${SECRET}`));
    return { text, failure: error.kind ?? error.name };
  }
}

describe("settings", () => {
  it("gives no client where no model is set", () => {
    expect(createModel(parseSettings({}), createLog())).toBeUndefined();
  });

  it("names a setting that is missing or wrong", () => {
    expect(() => client({ LLM_MODEL: "" })).toThrow("LLM_MODEL");
    expect(() => client({ LLM_EXTRA_BODY: "enable_thinking=false" })).toThrow("LLM_EXTRA_BODY");
  });

  it("sends the key, the model and the operator's fields, and takes the full address too", async () => {
    const env = {
      LLM_BASE_URL: `${server.env.LLM_BASE_URL}/chat/completions`,
      LLM_EXTRA_BODY: '{"enable_thinking":false,"temperature":null,"stream":false}',
    };
    server.replies.push('{"answer":"是"}');
    await client(env).json(messages, shape);
    const [{ headers, body, prompt }] = server.requests;
    expect(headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
    expect(body).toEqual({
      model: "test-model",
      stream: true,
      enable_thinking: false,
      response_format: { type: "json_object" },
      messages: expect.any(Array),
    });
    expect(prompt).toContain("json");
  });
});

describe("a streamed reply", () => {
  const whole = (content) => JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }] });
  it.each([
    ["split characters, comments and empty choices", { pieces: ["公平", "竞争𠮷"] }, "公平竞争𠮷"],
    ["reasoning_content", { pieces: [{ reasoning_content: "想" }, "答"] }, "答"],
    ["reasoning", { pieces: [{ reasoning: "想", content: "" }, "答"] }, "答"],
    ["think tags, a character at a time", { pieces: [..."<think>想</thin想</think>\n\n答 <b> <thi"] }, "答 <b> <thi"],
    ["a closing think tag alone", { pieces: ["先想", "一想</th", "ink>\n\n答"] }, "答"],
    ["a closing think tag too many", { pieces: ["<think>想</think>答</think>"] }, "答"],
    ["CRLF and no last newline", { raw: 'data:{"choices":[{"delta":{"content":"答"}}]}\r\n\r\ndata: [DONE]' }, "答"],
    ["one piece in place of a stream", { raw: whole("答"), headers: { "content-type": "application/json" } }, "答"],
  ])("is read through %s", async (_, reply, text) => {
    server.replies.push(reply);
    expect(await read()).toEqual({ text });
  });

  it.each([
    ["cutOff", { pieces: ["半"], finish: "length" }, "半"],
    ["cutOff", { pieces: ["半"], finish: "end" }, "半"],
    ["cutOff", { pieces: ["半"], finish: "drop" }, "半"],
    ["cutOff", "<think>没想完", ""],
    ["filtered", { pieces: ["半"], finish: "content_filter" }, "半"],
    ["empty", { pieces: [{ reasoning: "想" }, " \n"] }, ""],
    ["empty", { pieces: ["只是想想", "</think>\n"] }, ""],
    ["malformed", { raw: `data: {"choices":${SECRET}\n\n` }, ""],
    ["broken", { raw: `data: {"error":{"message":"${SECRET}"}}\n\n` }, ""],
    ["filtered", { raw: 'data: {"error":{"code":"data_inspection_failed"}}\n\n' }, ""],
    ["filtered", { raw: 'event:error\ndata:{"code":"DataInspectionFailed"}\n\ndata: [DONE]\n\n' }, ""],
    ["broken", { raw: 'data: {"choices":[{"delta":{"content":"半"}}]}\n\nerror: {}\n\ndata: [DONE]\n\n' }, "半"],
    ["filtered", { status: 400, raw: `{"error":{"code":"data_inspection_failed","message":"${SECRET}"}}` }, ""],
    ["denied", { status: 400, raw: '{"error":{"code":"Arrearage"}}' }, ""],
    ["tooLong", { status: 400, raw: '{"error":{"type":"exceed_context_size_error"}}' }, ""],
    ["denied", { status: 401, raw: `Wrong key ${MODEL_KEY}` }, ""],
    ["rejected", { status: 400, raw: SECRET }, ""],
    ["unknown", { status: 404 }, ""],
    ["unknown", { status: 307, headers: { location: "/v1/chat/completions" } }, ""],
    ["busy", { status: 429, headers: { "retry-after": "3600" } }, ""],
  ])("fails as %s, with no retry, on %j", async (failure, reply, text) => {
    server.replies.push(reply);
    expect(await read()).toEqual({ text, failure });
    expect(server.requests).toHaveLength(1);
  });

  it("is asked for again after a 429 or a 5xx, three times at most", async () => {
    server.replies.push(atOnce(429), { status: 503, headers: { "retry-after": new Date(0).toUTCString() } }, "答");
    expect(await read()).toEqual({ text: "答" });
    server.replies.push(atOnce(500), atOnce(502), atOnce(500), "答");
    expect(await read()).toEqual({ text: "", failure: "broken" });
    expect(server.requests).toHaveLength(6);
  });

  it("times out when the server falls silent, before or after it has begun", async () => {
    server.replies.push(() => new Promise(() => {}), { finish: "hang" });
    const model = client({ LLM_TIMEOUT_SECONDS: "1" });
    const failures = (await Promise.all([read(model), read(model)])).map(({ failure }) => failure);
    expect(failures).toEqual(["timeout", "timeout"]);
  });

  it("says that a stopped server is unreachable", async () => {
    const stopped = modelServer();
    await stopped.start();
    stopped.stop();
    expect(await read(client(stopped.env))).toEqual({ text: "", failure: "unreachable" });
  });

  it("hangs up when it is cancelled, or no longer read", async () => {
    const stop = new AbortController();
    server.replies.push({ pieces: ["半"], finish: "hang" }, () => {
      stop.abort();
      return { finish: "hang" };
    });
    for await (const _ of client().stream(messages)) break;
    expect(await read(client(), stop.signal)).toEqual({ text: "", failure: "AbortError" });
    await Promise.all(server.requests.map(({ closed }) => closed));
  });
});

describe("a JSON reply", () => {
  it.each([
    '```json\n{"answer":"是"}\n```',
    '<think>{想}</think>结果：{"answer":"是"}',
    '想{想}</think>{"answer":"是"}',
  ])("is found in %j", async (reply) => {
    server.replies.push(reply);
    expect(await client().json(messages, shape)).toEqual({ answer: "是" });
  });

  it.each([[""], [{ status: 400 }], ["{}"]])("is asked for once more, without JSON mode, after %j", async (reply) => {
    server.replies.push(reply, '{"answer":"是"}');
    expect(await client().json(messages, shape)).toEqual({ answer: "是" });
    expect(server.requests.map(({ body }) => "response_format" in body)).toEqual([true, false]);
  });

  it("fails if it is malformed twice, or cut off even where it parses", async () => {
    server.replies.push("没有问题", '{"answer":', { pieces: ['{"answer":"是"}'], finish: "length" });
    await expect(client().json(messages, shape)).rejects.toMatchObject({ kind: "malformed" });
    await expect(client().json(messages, shape)).rejects.toMatchObject({ kind: "cutOff" });
  });
});

describe("a long request", () => {
  const long = [
    { role: "system", content: "要求。".repeat(400) },
    { role: "user", content: SECRET.repeat(200) },
  ];
  const marksOf = ({ prompt }) => prompt.match(/[ABC]\d{4}/g);

  it.each([
    ["its start", (prompt) => prompt.slice(0, 8) + prompt.slice(-3000)],
    ["its end", (prompt) => prompt.slice(0, 3000)],
    ["the start of its last message", (prompt) => prompt.slice(0, 1200) + prompt.slice(-1000)],
  ])("gives no reply if the server dropped %s", async (_, sees) => {
    server.replies.push(...Array(3).fill({ pieces: ['{"answer":"没有问题"}'], sees }));
    await expect(client().json(long, shape)).rejects.toMatchObject({ kind: "unproven" });
    expect(await read(client(), undefined, long)).toEqual({ text: "", failure: "unproven" });
  });

  it.each([
    ([a, b, c]) => `${a} ${b} ${c}\n\n1. 答`,
    ([a, b, c]) => `**校验码：** \`${a}\`、\`${b}\`、\`${c}\`\n1. 答`,
    ([a, b, c]) => `校验码：${a}\n校验码：${b}\n校验码：${c}\n1. 答`,
    ([a, b, c]) => `${a}${b}${c}，1. 答`,
    ([a, b, c]) => `1. 答\n${a} ${b} ${c}`,
  ])("is answered without the marks, however they are repeated: %#", async (say) => {
    server.replies.push((request) => ({ pieces: [...say(marksOf(request))], sees: () => "" }));
    expect((await read(client(), undefined, long)).text.trim()).toBe("1. 答");
  });
});
