import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import type { RequestContext } from "#app/request/context.server.ts";
import { APP_CODE, APP_ID, TENANT_ID } from "#contract/common/wire.ts";
import type { Admission } from "#contract/identity/sign-in/endpoints.ts";
import { api } from "#contract/index.ts";
import { OidcStrategy } from "./oidc-strategy.server.ts";
import { passwordSealer } from "./sign-in/passwords.server.ts";

type Way = "password" | "second-factor" | "app" | "sms" | "qr";

const APP = { appCode: APP_CODE, appId: APP_ID };

function strategy(verify: (field: (name: string) => string) => Promise<Admission>): FormStrategy<Admission> {
  return new FormStrategy(({ form }) => verify((name) => String(form.get(name) ?? "")));
}

function createAuthenticator(context: RequestContext): Authenticator<Admission> {
  const { services } = context;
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
    app: strategy((field) =>
      services.call(api.signIn.withAuthenticator, { ticket: field("ticket"), code: field("code") }),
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
  return authenticator.use(new OidcStrategy(context));
}

/** The strategy gets the form after `submit` has checked its size, token and fields, never the raw body. */
export function authenticate(
  context: RequestContext,
  way: Way,
  fields: Record<string, string | boolean | undefined>,
): Promise<Admission> {
  const body = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]));
  return createAuthenticator(context).authenticate(way, new Request(context.url, { method: "POST", body }));
}

export function authenticateByOidc(context: RequestContext): Promise<Admission> {
  return createAuthenticator(context).authenticate("oidc", context.request);
}
