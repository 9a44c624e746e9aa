import { type ActionFunctionArgs, redirectDocument, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { openVisit, type Visit } from "#app/request/visit.server.ts";
import type { Login } from "#app/upstream/transport.server.ts";
import { userName } from "#contract/credentials.ts";
import { says } from "#contract/fields.ts";
import { LONGEST_LOGIN_PASSWORD } from "#contract/values/people.ts";
import { localAddress } from "../addresses.ts";
import { authenticate } from "../authenticator.server.ts";

const passwordForm = z.object({
  loginName: userName,
  loginPassword: z
    .string(says("login.passwordMissing"))
    .min(1, says("login.passwordMissing"))
    .max(LONGEST_LOGIN_PASSWORD, says("login.passwordLength")),
});

/** The action of whichever page holds the sign-in dialog. */
export async function signInAction(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await openVisit(args);
  return submit(visit, {
    password: intent(passwordForm, async (fields) => enter(visit, await authenticate(visit, "password", fields))),
  });
}

// A whole new page, so that nothing of an earlier user's stays in the browser's memory.
async function enter({ url, jar }: Visit, login: Login): Promise<TypedResponse<never>> {
  const headers = { "set-cookie": await cookies.session.write(jar, login) };
  return redirectDocument(localAddress(url.searchParams.get("next")) ?? "/start", { headers });
}
