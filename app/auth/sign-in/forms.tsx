/** The forms of the sign-in dialog that a user types into. */

import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { SignInOptions } from "#contract/identity/sign-in/endpoints.ts";
import { signInNotices } from "#contract/identity/sign-in/notices.ts";
import { CodeFields, type SentCode } from "./code-fields.tsx";
import { signInMessages as messages } from "./messages.ts";
import { NewPasswordFields } from "./password-fields.tsx";

type Props = { options: SignInOptions; sent: SentCode | null };

export function PasswordForm({ options }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <PostForm intent="password" className="space-y-4">
      <TextField
        name="loginName"
        label={t(messages.userName)}
        hint={t(messages.orPhone)}
        autoComplete="username"
        autoCapitalize="none"
        autoFocus
      />
      <TextField name="loginPassword" label={t(messages.password)} type="password" autoComplete="current-password" />
      <Remember days={options.rememberDays} />
      <Submit label={t(messages.signIn)} />
      <p className="text-right text-sm">
        <Link to={address({ login: "forgot" })} preventScrollReset className="link">
          {t(messages.forgot)}
        </Link>
      </p>
    </PostForm>
  );
}

export function SmsForm({ options, sent }: Props): ReactElement {
  const t = useT();
  if (options.sms !== "on") return <CodeWillNotDo options={options} />;
  return (
    <PostForm intent="sms" className="space-y-4">
      <CodeFields form="sms" sent={sent} autoFocus />
      <Remember days={options.rememberDays} />
      <Submit label={t(options.allowsRegistration ? messages.signInOrRegister : messages.signIn)} />
      {options.allowsRegistration && <p className="text-sm text-slate-600">{t(messages.registers)}</p>}
    </PostForm>
  );
}

export function ResetForm({ options, sent }: Props): ReactElement {
  const t = useT();
  if (options.sms !== "on") return <CodeWillNotDo options={options} />;
  return (
    <PostForm intent="forgot" className="space-y-4">
      <CodeFields form="forgot" sent={sent} autoFocus />
      <NewPasswordFields />
      <Submit label={t(messages.reset)} />
    </PostForm>
  );
}

export function SecondStepForm({
  maskedPhone,
  sent,
}: {
  maskedPhone: string | null;
  sent: SentCode | null;
}): ReactElement {
  const t = useT();
  return (
    <PostForm intent="code" className="space-y-4">
      <p>{maskedPhone ? t(messages.codeGoesTo, { phone: maskedPhone }) : t(messages.needsPhone)}</p>
      <CodeFields form="code" sent={sent} asksForPhone={!maskedPhone} autoFocus />
      <Submit label={t(messages.signIn)} />
    </PostForm>
  );
}

export function AuthenticatorForm(): ReactElement {
  const t = useT();
  return (
    <PostForm intent="app" className="space-y-4">
      <TextField
        name="code"
        label={t(messages.appCode)}
        hint={t(messages.appCodeHint)}
        autoComplete="one-time-code"
        autoFocus
      />
      <Submit label={t(messages.signIn)} />
    </PostForm>
  );
}

function CodeWillNotDo({ options }: Pick<Props, "options">): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <>
      <Callout tone="note">{t(signInNotices[options.sms === "off" ? "sms.notSetUp" : "sms.notAlone"])}</Callout>
      <Link to={address({ login: "password" })} preventScrollReset data-autofocus className="button mt-4 w-full py-2">
        {t(messages.usePassword)}
      </Link>
    </>
  );
}

function Remember({ days }: { days: number }): ReactElement | null {
  const t = useT();
  return days > 0 ? <Checkbox name="remember" label={t(messages.remember, { days })} /> : null;
}

function Submit({ label }: { label: string }): ReactElement {
  return (
    <button type="submit" className="button button-primary w-full py-2">
      {label}
    </button>
  );
}
