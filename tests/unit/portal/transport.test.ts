// The transport against a real HTTP server that answers however each test needs.
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { createTransport, TIMEOUT_MS } from "#app/upstream/transport.server.ts";
import { api } from "#contract/index.ts";
import { bytesOf } from "../../support/documents.ts";

const ID = "00000000-0000-4000-8000-000000000001";

async function servedBy(answer, connection = {}) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const at = (base) => ({ url: `http://127.0.0.1:${server.address().port}/${base}/`, fetch });
  return createTransport({
    bases: { business: at("b"), identity: at("i"), manage: at("m") },
    login: { token: "t0ken", userId: "u1", userName: "张 三", organId: "o1" },
    client: { address: "192.0.2.7", host: "review.test", language: "en", requestId: "r1", portalKey: "" },
    timeoutMs: TIMEOUT_MS,
    raise: (failure) => failure,
    ...connection,
  });
}

const answering = (status, body) => (_, response) =>
  response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));

it("sends the six headers and the client's, with a body for POST and a query for GET", async () => {
  const seen = [];
  const transport = await servedBy(async (request, response) => {
    seen.push({ url: request.url, body: await text(request), ...request.headers });
    response.end(JSON.stringify(request.url.startsWith("/i/") ? { status: 200, data: [] } : { code: 0 }));
  });
  await transport.call(api.files.remove, { id: ID });
  await transport.call(api.profile.menu, { belongPage: "GS-WEB" });
  await transport.call(api.signIn.withPassword, { loginName: "admin", loginPassword: "x" }).catch(() => {});
  expect(seen).toMatchObject([
    {
      ...{ url: "/b/gs-file/remove", body: `{"id":"${ID}"}` },
      ...{
        appcode: "fair_review",
        userid: "u1",
        token: "t0ken",
        username: "%E5%BC%A0%20%E4%B8%89",
        organid: "o1",
        type: "2",
      },
      ...{
        "x-forwarded-for": "192.0.2.7",
        "x-forwarded-host": "review.test",
        "accept-language": "en",
        "x-request-id": "r1",
      },
    },
    { url: "/i/uias-menu/listRecursiveMenuByBelong?belongPage=GS-WEB", body: "" },
    { appcode: "leaving_message" },
  ]);
});

describe("failures", () => {
  const EXPIRED = ["login-invalid", "Your login has expired, please log in again"];
  const WRONG = ["fault", "Something went wrong, please try again"];

  it.each([
    [501, "", ...EXPIRED],
    [401, { status: 501 }, ...EXPIRED],
    [200, { status: 501 }, ...EXPIRED],
    [200, { code: 501 }, ...EXPIRED],
    [200, { code: 1, msg: "服务自己的话" }, "refused", "服务自己的话"],
    [200, { code: 1, msg: "新的提示", msgKey: "from.a.newer.service" }, "refused", "新的提示"],
    [
      200,
      { code: 1, msg: "中文", msgKey: "form.tooLong", msgParams: { most: 9 } },
      "refused",
      "This is too long: keep it within 9 characters",
    ],
    [502, "<html>Bad Gateway", "fault", "Network error"],
    [503, "", "fault", "Service lost"],
    [500, { code: 1, msg: "a stack trace" }, ...WRONG],
    [404, "", ...WRONG],
    [302, "", ...WRONG],
    [200, "<html>a proxy's page", ...WRONG],
    [200, { code: 0, data: "not a number" }, ...WRONG],
  ])("HTTP %i with %j is %s", async (status, body, kind, message) => {
    const transport = await servedBy(answering(status, body));
    await expect(transport.call(api.messages.unreadCount, {})).rejects.toMatchObject({ kind, message });
  });

  it("a dropped connection is a network error", async () => {
    const transport = await servedBy(({ socket }) => socket.destroy());
    await expect(transport.call(api.messages.unreadCount, {})).rejects.toMatchObject({
      kind: "fault",
      message: "Network error",
    });
  });

  it("no answer, or half of one, is a timeout", async () => {
    expect(TIMEOUT_MS).toBe(60_000);
    for (const answer of [() => {}, (_, response) => response.write('{"code":')]) {
      const transport = await servedBy(answer, { timeoutMs: 100 });
      await expect(transport.call(api.messages.unreadCount, {})).rejects.toMatchObject({
        message: "Connection timed out",
      });
    }
  });
});

describe("the kinds that stream", () => {
  it("lets an upload outlast the timeout for as long as it moves", async () => {
    let received;
    const transport = await servedBy(
      async (request, response) => {
        received = await text(request);
        response.end(JSON.stringify({ code: 0, data: { fileId: ID } }));
      },
      { timeoutMs: 2000 },
    );
    async function* slowly() {
      for (let piece = 0; piece < 25; piece++) yield await sleep(100, Buffer.from("x"));
    }
    await transport.upload(api.files.upload, { fileName: "a" }, Readable.from(slowly()));
    expect(received).toHaveLength(25);
  });

  it("gives a download with its name, and fails one that falls silent", async () => {
    const headers = { "content-disposition": "attachment; filename*=UTF-8''%E5%87%BD.docx" };
    const whole = await servedBy((_, response) => response.writeHead(200, headers).end("bytes"));
    const download = whole.download(api.files.downloadOriginal, { id: ID });
    expect([(await download).name, String(await bytesOf(download))]).toEqual(["函.docx", "bytes"]);

    const stalled = await servedBy((_, response) => response.writeHead(200, headers).write("by"), { timeoutMs: 300 });
    await expect(bytesOf(stalled.download(api.files.downloadOriginal, { id: ID }))).rejects.toBeDefined();
  });

  it("reads events however they are split, and passes a cancel on", async () => {
    const browser = new AbortController();
    let closed;
    const event = `: comment\n\ndata: ${JSON.stringify({ code: 0, data: [{ id: ID, status: "queued", progress: null }] })}\n\n`;
    const transport = await servedBy(
      async (_, response) => {
        closed = once(response, "close");
        response.writeHead(200, { "content-type": "text/event-stream" }).write(event.slice(0, 30));
        response.write(await sleep(20, event.slice(30)));
      },
      { cancelled: browser.signal },
    );
    const events = transport.stream(api.files.watchProgress, { ids: [ID] })[Symbol.asyncIterator]();
    expect((await events.next()).value).toMatchObject([{ status: "queued" }]);
    browser.abort();
    await closed;
  });
});
