import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { AccountPage } from "#app/auth/sign-in/account-page.tsx";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { NewPasswordFields } from "#app/auth/sign-in/password-fields.tsx";
import { newPasswordForm, passwordSealer, signInAfresh } from "#app/auth/sign-in/passwords.server.ts";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(signInMessages.setPassword);

const messages = catalogue({
  lead: {
    zh: "此账号还没有密码。设置后，也可凭用户名 {userName} 和密码登录。",
    en: "This account has no password yet. With one, you can also sign in under the user name {userName}.",
  },
  set: { zh: "密码已设置，请用用户名 {userName} 登录。", en: "Your password is set. Sign in as {userName}." },
});

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<{ userName: string }>> {
  const { profile, login } = await guard(args);
  return profile.hasPassword ? redirect("/changePsd") : json({ userName: login.userName });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, t, login } = context;
  return submit(context, {
    set: intent(newPasswordForm, async ({ newPwd, repeatPwd }) => {
      const seal = await passwordSealer(services);
      await services.call(api.signIn.setPassword, { newPwd: seal(newPwd), repeatPwd: seal(repeatPwd) });
      return signInAfresh(context, t(messages.set, { userName: login.userName }));
    }),
  });
}

export default function SetPassword(): ReactElement {
  const t = useT();
  const { userName } = useLoaderData<typeof loader>();
  return (
    <AccountPage about="password">
      <PostForm intent="set" className="space-y-4">
        <p>{t(messages.lead, { userName })}</p>
        <NewPasswordFields />
        <p className="text-sm text-slate-600">{t(signInMessages.signsOut)}</p>
        <button type="submit" className="button button-primary">
          {t(signInMessages.setPassword)}
        </button>
      </PostForm>
    </AccountPage>
  );
}
