import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll } from "vitest";
import { smsCodes } from "#schema/identity/sign-in.ts";

/**
 * A local server in the gateway's place. It keeps each request, and answers with the next of `answers`, else 200. An
 * answer of `"silence"` is never given. `env` sends a product's codes here; start the product after this.
 */
export function useSmsServer(settings = {}) {
  const gateway = {
    url: "",
    env: { SMS_GATEWAY: "webhook", ...settings } as Record<string, string>,
    requests: [],
    answers: [],
    codeFor: (phone: string) =>
      gateway.requests.map(({ body }) => JSON.parse(body)).findLast((message) => message.phone === phone)?.code,
  };
  const server = createServer(async (request, response) => {
    gateway.requests.push({
      method: request.method,
      url: request.url,
      headers: request.headers,
      body: await text(request),
    });
    const answer = gateway.answers.shift() ?? {};
    if (answer !== "silence") response.writeHead(answer.status ?? 200, answer.headers).end(answer.body);
  });
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    gateway.url = `http://127.0.0.1:${server.address().port}`;
    gateway.env.SMS_WEBHOOK_URL = `${gateway.url}/sms`;
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return gateway;
}

let phones = 0;
export const newPhone = () => `139${String(++phones).padStart(8, "0")}`;

export const otherThan = (code: string) => (code === "000000" ? "000001" : "000000");

/** Makes a phone's codes older, so that no test has to wait. */
export function ageCodes(db, phone: string, seconds: number) {
  return db
    .update(smsCodes)
    .set({ createdAt: sql`${smsCodes.createdAt} - make_interval(secs => ${seconds})` })
    .where(eq(smsCodes.phone, phone));
}
