import { redirect } from "@remix-run/node";
import { Strategy } from "remix-auth/strategy";
import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import type { Admission } from "#contract/identity/sign-in/endpoints.ts";
import { api } from "#contract/index.ts";
import { localAddress } from "./addresses.ts";

/** Sends the browser to the provider, and on its return hands the answer to the services, which verify it. */
export class OidcStrategy extends Strategy<Admission, { secret: string; query: string }> {
  name = "oidc";
  readonly #context: RequestContext;

  constructor(context: RequestContext) {
    super((answer) => context.services.call(api.signIn.withOidc, answer));
    this.#context = context;
  }

  async authenticate(request: Request): Promise<Admission> {
    const { jar, services } = this.#context;
    const { search, searchParams } = new URL(request.url);
    // A browser that began no sign-in has no secret, and no state matches this stand-in.
    if (searchParams.has("state"))
      return this.verify({ secret: (await cookies.oidc.read(jar))?.secret ?? crypto.randomUUID(), query: search });
    const { url, secret } = await services.call(api.signIn.startOidc, {});
    const next = localAddress(searchParams.get("next"));
    throw redirect(url, { headers: { "set-cookie": await cookies.oidc.write(jar, { secret, next }) } });
  }
}
