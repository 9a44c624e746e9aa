import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { onTestFinished } from "vitest";
import { withSettings } from "./settings.ts";

const newKey = () => generateKeyPairSync("ec", { namedCurve: "P-256" });

/** A real OpenID Connect provider for one test, at which `subject` is signed in. The product is set to use it. */
export async function withProvider(product, subject: string) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const client = { client_id: "portal", client_secret: "secret", redirect_uris: [`${product.url}/login`] };
  const provider = new Provider(issuer, {
    clients: [{ ...client, id_token_signed_response_alg: "ES256" }],
    jwks: { keys: [{ ...newKey().privateKey.export({ format: "jwk" }), kid: "key" }] },
    cookies: { keys: ["for tests"] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  });
  const state = { publishesOtherKey: false };
  const answer = provider.callback();
  server.on("request", async (request, response) => {
    if (request.url === "/jwks" && state.publishesOtherKey) {
      const keys = [{ ...newKey().publicKey.export({ format: "jwk" }), kid: "key" }];
      return response.setHeader("content-type", "application/json").end(JSON.stringify({ keys }));
    }
    if (!request.url.startsWith("/interaction/")) return answer(request, response);
    const grant = new provider.Grant({ accountId: subject, clientId: client.client_id });
    grant.addOIDCScope("openid");
    await provider.interactionFinished(request, response, {
      login: { accountId: subject },
      consent: { grantId: await grant.save() },
    });
  });
  withSettings(product, {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: client.client_id,
    OIDC_CLIENT_SECRET: client.client_secret,
    OIDC_REDIRECT_URL: client.redirect_uris[0],
  });
  return state;
}

/** Follows the provider's redirects as a browser would, and gives the query with which it sends the browser back. */
export async function queryAfter(url: string, cookies: string[] = []): Promise<string> {
  const response = await fetch(url, { redirect: "manual", headers: { cookie: cookies.join("; ") } });
  const next = new URL(response.headers.get("location"), url);
  if (next.pathname === "/login") return next.search;
  return queryAfter(next.href, [...response.headers.getSetCookie().map((each) => each.split(";")[0]), ...cookies]);
}
