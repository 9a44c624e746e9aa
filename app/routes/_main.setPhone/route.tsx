import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { AccountPage } from "#app/auth/sign-in/account-page.tsx";
import { CodeFields, type SentCode } from "#app/auth/sign-in/code-fields.tsx";
import { codeWasSent, sendingOrUsing, sentCodeOf } from "#app/auth/sign-in/codes.server.ts";
import { CurrentPasswordField } from "#app/auth/sign-in/password-fields.tsx";
import { currentPassword, passwordSealer } from "#app/auth/sign-in/passwords.server.ts";
import { Callout } from "#app/components/callout.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";
import { signInNotices } from "#contract/notices/sign-in.ts";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type Data = { maskedPhone: string | null; sent: SentCode | null; obstacle: string | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { services, profile, say } = visit;
  const { maskedPhone } = await services.call(api.signIn.ownPhone, {});
  const { sms } = await services.call(api.signIn.options, {});
  const withoutPassword = profile.hasPassword ? null : say(signInNotices["password.notSet"]);
  const obstacle = sms === "off" ? say(messages.noGateway) : withoutPassword;
  return json({ maskedPhone, obstacle, sent: await sentCodeOf(visit, "bind") });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await guard(args);
  const { services, say, jar } = visit;
  return submit(visit, {
    bind: sendingOrUsing(
      "bind",
      intent(api.signIn.sendBindCode.input, async (to) =>
        codeWasSent(visit, { form: "bind", ...to, uuid: await services.call(api.signIn.sendBindCode, to) }),
      ),
      intent(api.signIn.bindPhone.input.extend({ password: currentPassword }), async ({ password, ...proof }) => {
        await services.call(api.signIn.bindPhone, { ...proof, password: (await passwordSealer(services))(password) });
        const response = await redirectSaying(visit, "/setPhone", say(messages.done));
        response.headers.append("set-cookie", await cookies.sentCode.clear(jar));
        return response;
      }),
    ),
  });
}

export default function SetPhone(): ReactElement {
  const say = useSay();
  const { maskedPhone, sent, obstacle } = useLoaderData<typeof loader>();
  return (
    <AccountPage about="phone">
      <p className="mb-4">{maskedPhone ? say(messages.bound, { phone: maskedPhone }) : say(messages.unbound)}</p>
      {obstacle ? (
        <Callout tone="note">{obstacle}</Callout>
      ) : (
        <PostForm key={maskedPhone} intent="bind" className="space-y-4">
          <CodeFields form="bind" sent={sent} />
          <CurrentPasswordField name="password" />
          <button type="submit" className="button button-primary">
            {say(messages.bind)}
          </button>
        </PostForm>
      )}
    </AccountPage>
  );
}
