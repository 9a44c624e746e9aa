import { json } from "@remix-run/node";
import { z } from "zod";
import { currentPassword, passwordSealer, signInAfresh } from "#app/auth/sign-in/passwords.server.ts";
import { drawing } from "#app/auth/sign-in/qr.server.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { authenticatorCode } from "#contract/identity/sign-in/endpoints.ts";
import { api } from "#contract/index.ts";
import type { AuthenticatorState, RecoveryCodes } from "./authenticator.tsx";
import { messages } from "./messages.ts";

const proof = z.object({ code: authenticatorCode, password: currentPassword });

export async function authenticatorState({ services }: RequestContext): Promise<AuthenticatorState> {
  const state = await services.call(api.signIn.ownAuthenticator, {});
  return "key" in state ? { key: state.key, ...drawing(state.uri) } : state;
}

export function authenticatorIntents(context: RequestContext): Record<string, Intent<RecoveryCodes>> {
  const { services, t } = context;
  const sealed = async ({ code, password }: z.output<typeof proof>): Promise<z.output<typeof proof>> => ({
    code,
    password: (await passwordSealer(services))(password),
  });
  return {
    addApp: intent(proof, async (typed) => json(await services.call(api.signIn.addAuthenticator, await sealed(typed)))),
    removeApp: intent(proof, async (typed) => {
      await services.call(api.signIn.removeAuthenticator, await sealed(typed));
      return signInAfresh(context, t(messages.appRemoved));
    }),
  };
}
