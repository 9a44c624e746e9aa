import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { AccountPage } from "#app/auth/sign-in/account-page.tsx";
import { CodeFields, type SentCode } from "#app/auth/sign-in/code-fields.tsx";
import { codeWasSent, sendingOrUsing, sentCodeOf } from "#app/auth/sign-in/codes.server.ts";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { CurrentPasswordField } from "#app/auth/sign-in/password-fields.tsx";
import { currentPassword, passwordSealer } from "#app/auth/sign-in/passwords.server.ts";
import { Callout } from "#app/components/callout.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { signInNotices } from "#contract/identity/sign-in/notices.ts";
import { api } from "#contract/index.ts";
import { authenticatorIntents, authenticatorState } from "./authenticator.server.ts";
import { Authenticator, type AuthenticatorState, RecoveryCodeList, type RecoveryCodes } from "./authenticator.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(signInMessages.account);

type Data = { obstacle: string | null } & (
  | { maskedPhone: string | null; sent: SentCode | null }
  | { app: AuthenticatorState }
);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services, profile, t } = context;
  const withoutPassword = profile.hasPassword ? null : t(signInNotices["password.notSet"]);
  if (context.url.searchParams.get("tab") === "app")
    return json({ obstacle: withoutPassword, app: await authenticatorState(context) });
  const { maskedPhone } = await services.call(api.signIn.ownPhone, {});
  const { sms } = await services.call(api.signIn.options, {});
  const obstacle = sms === "off" ? t(messages.noGateway) : withoutPassword;
  return json({ maskedPhone, obstacle, sent: await sentCodeOf(context, "bind") });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<RecoveryCodes | Rejected>> {
  const context = await guard(args);
  const { services, t, jar } = context;
  return submit(context, {
    ...authenticatorIntents(context),
    bind: sendingOrUsing(
      "bind",
      intent(api.signIn.sendBindCode.input, async (to) =>
        codeWasSent(context, { form: "bind", ...to, uuid: await services.call(api.signIn.sendBindCode, to) }),
      ),
      intent(api.signIn.bindPhone.input.extend({ password: currentPassword }), async ({ password, ...proof }) => {
        await services.call(api.signIn.bindPhone, { ...proof, password: (await passwordSealer(services))(password) });
        const response = await redirectWithMessage(context, "/setPhone", t(messages.done));
        response.headers.append("set-cookie", await cookies.sentCode.clear(jar));
        return response;
      }),
    ),
  });
}

export default function SetPhone(): ReactElement {
  const t = useT();
  const data = useLoaderData<Data>();
  const result = usePostResult<typeof action>();
  if ("app" in data) {
    const codes = result && "recoveryCodes" in result && result;
    const form = data.obstacle ? <Callout tone="note">{data.obstacle}</Callout> : <Authenticator state={data.app} />;
    return (
      <AccountPage about="app" isDutyDone={Boolean(codes)}>
        {codes ? <RecoveryCodeList {...codes} /> : form}
      </AccountPage>
    );
  }
  const { maskedPhone, sent, obstacle } = data;
  return (
    <AccountPage about="phone">
      <p className="mb-4">{maskedPhone ? t(messages.bound, { phone: maskedPhone }) : t(messages.unbound)}</p>
      {obstacle ? (
        <Callout tone="note">{obstacle}</Callout>
      ) : (
        <PostForm key={maskedPhone} intent="bind" className="space-y-4">
          <CodeFields form="bind" sent={sent} />
          <CurrentPasswordField name="password" />
          <button type="submit" className="button button-primary">
            {t(messages.bind)}
          </button>
        </PostForm>
      )}
    </AccountPage>
  );
}
