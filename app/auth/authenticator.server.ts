import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import type { Visit } from "#app/request/visit.server.ts";
import type { Login, Transport } from "#app/upstream/transport.server.ts";
import type { LoginResult } from "#contract/endpoints/sign-in.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { APP_CODE, APP_ID } from "#contract/values/wire.ts";

function createAuthenticator(services: Transport): Authenticator<LoginResult> {
  return new Authenticator<LoginResult>().use(
    new FormStrategy(async ({ form }) =>
      services.call(api.signIn.withPassword, {
        loginName: String(form.get("loginName")),
        loginPassword: encryptPassword(
          String(form.get("loginPassword")),
          await services.call(api.signIn.cipherKey, {}),
        ),
        appCode: APP_CODE,
        appId: APP_ID,
        loginType: "1",
        smCode: "",
      }),
    ),
    "password",
  );
}

/** The strategy gets the form after `submit` has checked its size, token and fields, never the raw body. */
export async function authenticate(visit: Visit, strategy: "password", fields: Record<string, string>): Promise<Login> {
  const checked = new Request(visit.url, { method: "POST", body: new URLSearchParams(fields) });
  const { token, userId, userName, loginPostInfo } = await createAuthenticator(visit.services).authenticate(
    strategy,
    checked,
  );
  return { token, userId, userName, organId: loginPostInfo.orgId };
}
