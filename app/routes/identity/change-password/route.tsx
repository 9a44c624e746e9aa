import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { AccountPage } from "#app/auth/sign-in/account-page.tsx";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { CurrentPasswordField, NewPasswordFields } from "#app/auth/sign-in/password-fields.tsx";
import { currentPassword, newPasswordForm, passwordSealer, signInAfresh } from "#app/auth/sign-in/passwords.server.ts";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(signInMessages.changePassword);

const messages = catalogue({
  changed: { zh: "密码已修改，请用新密码登录。", en: "Your password is changed. Sign in with the new one." },
});

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { profile } = await guard(args);
  return profile.hasPassword ? json(null) : redirect("/setPsd");
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const form = z.object({ oldPwd: currentPassword }).and(newPasswordForm);
  return submit(context, {
    change: intent(form, async ({ oldPwd, newPwd, repeatPwd }) => {
      const seal = await passwordSealer(services);
      const sealed = { oldPwd: seal(oldPwd), newPwd: seal(newPwd), repeatPwd: seal(repeatPwd) };
      await services.call(api.signIn.changePassword, sealed);
      return signInAfresh(context, t(messages.changed));
    }),
  });
}

export default function ChangePassword(): ReactElement {
  const t = useT();
  return (
    <AccountPage about="password">
      <PostForm intent="change" className="space-y-4">
        <CurrentPasswordField name="oldPwd" />
        <NewPasswordFields />
        <p className="text-sm text-slate-600">{t(signInMessages.signsOut)}</p>
        <button type="submit" className="button button-primary">
          {t(signInMessages.changePassword)}
        </button>
      </PostForm>
    </AccountPage>
  );
}
