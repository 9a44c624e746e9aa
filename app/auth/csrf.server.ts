// Remix's own Origin check skips the posts that its scripts make, so every form carries a token. The token is bound to
// the browser and to the user, which also defeats a cookie planted from a neighbouring government sub-domain.
import { createHmac, randomUUID, timingSafeEqual } from "node:crypto";
import { cookies } from "#app/request/cookies.server.ts";
import type { Visit } from "#app/request/visit.server.ts";

function tokenFor({ jar, login }: Visit, browser: string): string {
  return createHmac("sha256", jar.secret)
    .update(`form ${browser} ${login?.userId ?? ""}`)
    .digest("base64url");
}

export async function issueFormToken(visit: Visit, headers: Headers): Promise<string> {
  const known = await cookies.browser.read(visit.jar);
  const browser = known ?? randomUUID();
  if (!known) headers.append("set-cookie", await cookies.browser.write(visit.jar, browser));
  return tokenFor(visit, browser);
}

export async function isOwnForm(visit: Visit, token: unknown): Promise<boolean> {
  const browser = await cookies.browser.read(visit.jar);
  if (!browser || typeof token !== "string") return false;
  const [offered, expected] = [Buffer.from(token), Buffer.from(tokenFor(visit, browser))];
  return offered.length === expected.length && timingSafeEqual(offered, expected);
}
