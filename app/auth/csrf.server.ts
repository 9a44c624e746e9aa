// Remix's own Origin check skips the posts that its scripts make, so every form carries a token. The token is bound to
// the browser and to the user, which also defeats a cookie planted from a neighbouring government sub-domain.
import { createHmac, randomUUID, timingSafeEqual } from "node:crypto";
import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";

function tokenFor({ jar }: RequestContext, browser: string, userId: string, salt: string): string {
  const signature = createHmac("sha256", jar.secret).update(`form ${browser} ${userId} ${salt}`).digest("base64url");
  return `${salt}.${signature}.${userId}`;
}

export async function issueCsrfToken(context: RequestContext, headers: Headers): Promise<string> {
  const known = await cookies.browser.read(context.jar);
  const browser = known ?? randomUUID();
  if (!known) headers.append("set-cookie", await cookies.browser.write(context.jar, browser));
  // The salt makes each page's token its own, which tells a repeated post from a new one with the same content.
  return tokenFor(context, browser, context.login?.userId ?? "", randomUUID().slice(0, 8));
}

/** For whom this browser was given the token, even if their cookie has gone since: a user's id, or "" for a visitor. */
export async function verifyCsrf(context: RequestContext, token: unknown): Promise<string | undefined> {
  const browser = await cookies.browser.read(context.jar);
  if (!browser || typeof token !== "string") return undefined;
  const [, salt = "", userId = ""] = /^([^.]*)\.[^.]*\.(.*)$/.exec(token) ?? [];
  const [offered, expected] = [Buffer.from(token), Buffer.from(tokenFor(context, browser, userId, salt))];
  return offered.length === expected.length && timingSafeEqual(offered, expected) ? userId : undefined;
}
