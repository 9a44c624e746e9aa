import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { parseSettings } from "#contract/settings.ts";
import { smsGateway } from "#platform/sms/index.ts";
import { useSmsServer } from "../support/sms.ts";

const server = useSmsServer();
beforeEach(() => void server.requests.splice(0));

const message = { phone: "13900000001", code: "012345", purpose: "reset-password" };
const sendWith = (env) => smsGateway(parseSettings(env))(message);

describe("Aliyun", () => {
  const send = (env = {}) =>
    sendWith({
      SMS_GATEWAY: "aliyun",
      SMS_ALIYUN_ENDPOINT: server.url,
      SMS_ALIYUN_ACCESS_KEY_ID: "test-id",
      SMS_ALIYUN_ACCESS_KEY_SECRET: "test-secret",
      SMS_ALIYUN_SIGN_NAME: "测试单位",
      SMS_ALIYUN_TEMPLATE_CODE: "SMS_1",
      ...env,
    });
  const answer = (status, Code) => ({ status, body: JSON.stringify({ Code, Message: "code 012345", RequestId: "1" }) });

  it("is sent a signed SendSms", async () => {
    server.answers.push(answer(200, "OK"));
    expect(await send()).toEqual({ outcome: "sent" });
    const { Signature, ...signed } = Object.fromEntries(new URLSearchParams(server.requests[0].body));
    expect(signed).toMatchObject({
      Action: "SendSms",
      Version: "2017-05-25",
      AccessKeyId: "test-id",
      PhoneNumbers: "13900000001",
      SignName: "测试单位",
      TemplateCode: "SMS_1",
      TemplateParam: '{"code":"012345"}',
    });
    const pairs = Object.keys(signed)
      .sort()
      .map((name) => `${name}=${encodeURIComponent(signed[name])}`);
    const toSign = `POST&%2F&${encodeURIComponent(pairs.join("&"))}`;
    expect(Signature).toBe(createHmac("sha1", "test-secret&").update(toSign).digest("base64"));
  });

  it.each([
    [answer(500, "OK"), { outcome: "sent" }],
    [answer(200, "isv.BUSINESS_LIMIT_CONTROL"), { outcome: "throttled", cause: "isv.BUSINESS_LIMIT_CONTROL" }],
    [answer(200, "isv.AMOUNT_NOT_ENOUGH"), { outcome: "failed", cause: "isv.AMOUNT_NOT_ENOUGH" }],
    [answer(400, "SignatureDoesNotMatch"), { outcome: "failed", cause: "SignatureDoesNotMatch" }],
    [{ body: "{}" }, { outcome: "unconfirmed", cause: "unreadable answer" }],
    [
      { status: 502, body: "<h1>Bad Gateway</h1>" },
      { outcome: "unconfirmed", cause: "no answer" },
    ],
  ])("is asked once, and judged by the body of %j", async (given, delivery) => {
    server.answers.push(given);
    expect(await send()).toEqual(delivery);
    expect(server.requests).toHaveLength(1);
  });

  it("is not asked again after a silence", async () => {
    server.answers.push("silence");
    expect(await send({ SMS_TIMEOUT_SECONDS: "1" })).toMatchObject({ outcome: "unconfirmed" });
    expect(server.requests).toHaveLength(1);
  });

  it("names the setting that is missing", () => {
    expect(() => send({ SMS_ALIYUN_SIGN_NAME: "" })).toThrow("SMS_GATEWAY=aliyun also needs SMS_ALIYUN_SIGN_NAME.");
  });
});

describe("the webhook", () => {
  it("is posted the code, a ready text and the token", async () => {
    expect(await sendWith({ ...server.env, SMS_WEBHOOK_TOKEN: "test-token" })).toEqual({ outcome: "sent" });
    const [{ method, url, headers, body }] = server.requests;
    expect([method, url, headers.authorization]).toEqual(["POST", "/sms", "Bearer test-token"]);
    expect(JSON.parse(body)).toEqual({ ...message, text: "验证码 012345，用于重置密码，5 分钟内有效。请勿告知他人。" });
  });

  it.each([
    [{ status: 204 }, "sent"],
    [{ status: 429 }, "throttled"],
    [{ status: 401 }, "failed"],
    [{ status: 503 }, "failed"],
    [{ status: 504 }, "unconfirmed"],
    [{ status: 307, headers: { location: "/elsewhere" } }, "failed"],
  ])("is asked once, and judged by the status of %j", async (given, outcome) => {
    server.answers.push(given);
    expect(await sendWith(server.env)).toMatchObject({ outcome });
    expect(server.requests).toHaveLength(1);
  });

  it("is not asked again after a silence", async () => {
    server.answers.push("silence");
    expect(await sendWith({ ...server.env, SMS_TIMEOUT_SECONDS: "1" })).toMatchObject({ outcome: "unconfirmed" });
    expect(server.requests).toHaveLength(1);
  });
});

it("keeps a code whose connection was reset, and voids one that could not be sent", async () => {
  const resetting = createServer((socket) => socket.once("data", () => socket.resetAndDestroy())).listen(
    0,
    "127.0.0.1",
  );
  await once(resetting, "listening");
  const env = { SMS_GATEWAY: "webhook", SMS_WEBHOOK_URL: `http://127.0.0.1:${resetting.address().port}` };
  expect(await sendWith(env)).toMatchObject({ outcome: "unconfirmed" });
  await once(resetting.close(), "close");
  expect(await sendWith(env)).toEqual({ outcome: "failed", cause: "ECONNREFUSED" });
});

it("prints the code where the gateway is the console", async () => {
  const print = vi.spyOn(console, "log").mockImplementation(() => {});
  await sendWith({ SMS_GATEWAY: "console" });
  expect(print.mock.calls).toEqual([["SMS code for 13900000001 (reset-password): 012345"]]);
  print.mockRestore();
});
