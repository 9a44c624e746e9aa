/**
 * A form that is sent twice from one page is carried out once, and both posts get the same response. On a slow line a
 * second press makes the browser drop the first response, so the second is the only one that its user sees.
 */
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { TypedResponse } from "@remix-run/node";
import { z } from "zod";
import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { problemResponse } from "#app/request/problem.server.ts";
import type { Post } from "#contract/common/idempotency/endpoints.ts";
import { generalNotices } from "#contract/common/notices.ts";
import { api } from "#contract/index.ts";
import type { ReceivedForm } from "./receive.server.ts";
import { FORM_FIELDS } from "./rejection.ts";

/** Runs `perform`, unless the same post has been carried out already. A rejection is not kept, so it can be retried. */
export async function performOnce<Data>(
  context: RequestContext,
  form: ReceivedForm,
  perform: () => Promise<TypedResponse<Data>>,
): Promise<TypedResponse<Data>> {
  const { services, login, t } = context;
  const { post, key } = await identify(context, form);
  context.beginPost(post.content);
  // Signing out and switching the language must work while the services are down. Any other form reports that itself.
  const earlier = await services.call(api.posts.begin, post).catch(() => undefined);
  if (!earlier) return perform();
  if (earlier.state === "answered") return decrypt(earlier.response, key);
  if (earlier.state === "expired") throw problemResponse(409, t(generalNotices["form.sentBefore"]));

  let isKept = false;
  try {
    const response = await perform();
    const keep = isRedirect(response) ? api.posts.keepRedirect : login && response.ok && api.posts.keepPage;
    // The work is done by now, so a failure to keep its response must not be reported as a failure of the post.
    if (keep)
      isKept = await services.call(keep, { ...post, response: await encrypt(response, key) }).then(
        () => true,
        () => false,
      );
    return response;
  } finally {
    if (!isKept) await services.call(api.posts.abandon, post).catch(() => {});
  }
}

/**
 * For a post whose login is not the one that its page was made for, which happens when its first sending signed the
 * user in or out. Only a redirect is given again, because a page may show what only that user may read.
 */
export async function earlierRedirect(context: RequestContext, form: ReceivedForm): Promise<Response | undefined> {
  const { post, key } = await identify(context, form);
  const earlier = await context.services.call(api.posts.find, post).catch(() => undefined);
  const response = earlier?.state === "answered" ? decrypt(earlier.response, key) : undefined;
  return response && isRedirect(response) ? response : undefined;
}

function isRedirect({ headers }: Response): boolean {
  return headers.has("location");
}

/**
 * A response may hold new passwords or a session's cookie. Its key is derived from the browser's cookie and the form,
 * which the server keeps nowhere, so nobody can read it from the database, the data folder or a backup.
 */
async function identify(
  { jar, url }: RequestContext,
  { values, files }: ReceivedForm,
): Promise<{ post: Post; key: Buffer }> {
  const page = [await cookies.browser.read(jar), values[FORM_FIELDS.token]];
  // Enter may add an empty field that the button does not, and a form that was handed back changes their order.
  const fields = Object.entries(values)
    .filter(([, value]) => value !== "")
    .toSorted(([a], [b]) => (a < b ? -1 : 1));
  const content = [
    page,
    url.pathname + url.search,
    fields,
    files.map((file) => [file.name, "hash" in file && file.hash]),
  ];
  const derive = (purpose: string, from: unknown): Buffer =>
    createHmac("sha256", jar.secret)
      .update(JSON.stringify([purpose, from]))
      .digest();
  return {
    post: { page: derive("page", page).toString("base64url"), content: derive("post", content).toString("base64url") },
    key: derive("key", content),
  };
}

const storedResponse = z.object({
  status: z.number(),
  headers: z.array(z.tuple([z.string(), z.string()])),
  body: z.string(),
});

async function encrypt(response: Response, key: Buffer): Promise<string> {
  const stored = { status: response.status, headers: [...response.headers], body: await response.clone().text() };
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", key, iv);
  const text = Buffer.concat([cipher.update(JSON.stringify(stored)), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), text]).toString("base64url");
}

function decrypt(encrypted: string, key: Buffer): Response {
  const bytes = Buffer.from(encrypted, "base64url");
  const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, 12)).setAuthTag(bytes.subarray(12, 28));
  const text = Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  const { body, ...init } = storedResponse.parse(JSON.parse(text));
  return new Response(body || null, init);
}
