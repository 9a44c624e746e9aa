/** Single sign-on by OpenID Connect. The services redeem the code and verify the token, so a portal vouches for nobody. */
import { and, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import * as oidc from "openid-client";
import { hashOfToken, randomToken } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Binding, handlePublic, type PublicContext } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { afterFirstProof } from "./second-step.ts";
import { recordAttempt } from "./trail.ts";

type Provider = { configuration: oidc.Configuration; issuer: string; redirectUrl: string };

const TIMEOUT_SECONDS = 10;
const discovered = new LRUCache<string, oidc.Configuration>({ max: 1, ttl: 10 * 60_000 });

export const oidcHandlers: Binding[] = [
  handlePublic(api.signIn.startOidc, (_, context) =>
    withProvider(context, async ({ configuration, redirectUrl }) => {
      const secret = randomToken();
      const { expectedState, expectedNonce } = checksOf(secret);
      const url = oidc.buildAuthorizationUrl(configuration, {
        redirect_uri: redirectUrl,
        scope: "openid",
        state: expectedState,
        nonce: expectedNonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(secret),
        code_challenge_method: "S256",
      });
      return { url: url.href, secret };
    }),
  ),

  handlePublic(api.signIn.withOidc, async ({ secret, query }, context) => {
    const { issuer, subject } = await withProvider(context, async ({ configuration, issuer, redirectUrl }) => {
      const returnedTo = new URL(`?${new URLSearchParams(query)}`, redirectUrl);
      const claims = (await oidc.authorizationCodeGrant(configuration, returnedTo, checksOf(secret))).claims();
      if (!claims) throw new Error("The provider gave no ID token.");
      return { issuer, subject: claims.sub };
    });
    const [user] = await context.db
      .select()
      .from(users)
      .where(and(eq(users.oidcIssuer, issuer), eq(users.oidcSubject, subject)));
    if (user) return afterFirstProof(context, user, "oidc");
    await recordAttempt(context, subject, notice("audit.unknownAccount"));
    throw new Refusal(notice("oidc.notLinked", { subject }));
  }),
];

/** All three follow from the secret that one browser holds, so only that browser can finish what it began. */
function checksOf(secret: string): { pkceCodeVerifier: string; expectedState: string; expectedNonce: string } {
  return {
    pkceCodeVerifier: secret,
    expectedState: hashOfToken(`state ${secret}`),
    expectedNonce: hashOfToken(`nonce ${secret}`),
  };
}

/** The cause of a failure goes to the log, since only the operator can act on it. */
async function withProvider<T>(
  { settings, log, client }: PublicContext,
  work: (provider: Provider) => Promise<T>,
): Promise<T> {
  const {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: id,
    OIDC_CLIENT_SECRET: secret,
    OIDC_REDIRECT_URL: redirectUrl,
  } = settings;
  if (!issuer || !id || !secret || !redirectUrl) throw new Refusal(notice("oidc.notSetUp"));
  try {
    let configuration = discovered.get(issuer);
    if (!configuration) {
      // The first checks the token's signature. The settings allow plain HTTP only on this machine.
      const execute = [
        oidc.enableNonRepudiationChecks,
        ...(issuer.startsWith("http:") ? [oidc.allowInsecureRequests] : []),
      ];
      const options = { execute, timeout: TIMEOUT_SECONDS };
      configuration = await oidc.discovery(new URL(issuer), id, undefined, oidc.ClientSecretBasic(secret), options);
      discovered.set(issuer, configuration);
    }
    return await work({ configuration, issuer, redirectUrl });
  } catch (error) {
    log.error("single sign-on failed", error, { requestId: client.requestId });
    throw new Refusal(notice("oidc.failed"));
  }
}
