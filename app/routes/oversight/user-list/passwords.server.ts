import { json, type TypedResponse } from "@remix-run/node";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import type { IssuedPassword } from "#contract/oversight/administration/user-endpoints.ts";
import { decryptPassword } from "#contract/password-cipher.ts";

export type Issued = { passwords: IssuedPassword[] };

/** The answer to the post itself: after a redirect they would have to wait in an address or a cookie. */
export async function showPasswords(
  { services }: RequestContext,
  { passwords }: Issued,
): Promise<TypedResponse<Issued>> {
  const key = await services.call(api.signIn.cipherKey, {});
  const readable = passwords.map((issued) => ({ ...issued, password: decryptPassword(issued.password, key) ?? "" }));
  return json({ passwords: readable }, { headers: { "cache-control": "no-store" } });
}

export function resetIntent(context: RequestContext): Intent<Issued> {
  return intent(api.users.resetPasswords.input, async (accounts) =>
    showPasswords(context, await context.services.call(api.users.resetPasswords, accounts)),
  );
}
