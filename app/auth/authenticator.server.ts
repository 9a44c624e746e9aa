import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import type { RequestContext } from "#app/request/context.server.ts";
import type { Transport } from "#app/upstream/transport.server.ts";
import { APP_CODE, APP_ID, TENANT_ID } from "#contract/common/wire.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { passwordSealer } from "./sign-in/passwords.server.ts";

/** A login, or word that a code is needed first. */
export type Admission = OutputOf<typeof api.signIn.withPassword>;

type Way = "password" | "second-factor" | "sms" | "qr";

const APP = { appCode: APP_CODE, appId: APP_ID };

function strategy(verify: (field: (name: string) => string) => Promise<Admission>): FormStrategy<Admission> {
  return new FormStrategy(({ form }) => verify((name) => String(form.get(name) ?? "")));
}

function createAuthenticator(services: Transport): Authenticator<Admission> {
  const strategies: Record<Way, FormStrategy<Admission>> = {
    password: strategy(async (field) =>
      services.call(api.signIn.withPassword, {
        loginName: field("loginName"),
        loginPassword: (await passwordSealer(services))(field("loginPassword")),
        ...APP,
        loginType: "1",
        smCode: "",
        remember: field("remember") === "true",
      }),
    ),
    "second-factor": strategy((field) =>
      services.call(api.signIn.withSecondCode, { ticket: field("ticket"), phone: field("phone"), code: field("code") }),
    ),
    sms: strategy((field) =>
      services.call(api.signIn.withCode, {
        phone: field("phone"),
        code: field("code"),
        ...APP,
        tenantId: TENANT_ID,
        remember: field("remember") === "true",
      }),
    ),
    qr: strategy((field) => services.call(api.signIn.withQr, { secret: field("secret") })),
  };
  const authenticator = new Authenticator<Admission>();
  for (const [way, each] of Object.entries(strategies)) authenticator.use(each, way);
  return authenticator;
}

/** The strategy gets the form after `submit` has checked its size, token and fields, never the raw body. */
export function authenticate(
  context: RequestContext,
  way: Way,
  fields: Record<string, string | boolean | undefined>,
): Promise<Admission> {
  const body = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]));
  return createAuthenticator(context.services).authenticate(way, new Request(context.url, { method: "POST", body }));
}
