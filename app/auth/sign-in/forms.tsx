/** The forms of the sign-in dialog that a user types into. */

import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Link } from "#app/components/link.tsx";
import { useSay } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { SignInOptions } from "#contract/endpoints/sign-in.ts";
import { signInNotices } from "#contract/notices/sign-in.ts";
import { CodeFields, type SentCode } from "./code-fields.tsx";
import { signInMessages as messages } from "./messages.ts";
import { NewPasswordFields } from "./password-fields.tsx";

type Props = { options: SignInOptions; sent: SentCode | null };

export function PasswordForm({ options }: Props): ReactElement {
  const say = useSay();
  const address = useAddress();
  return (
    <PostForm intent="password" className="space-y-4">
      <TextField
        name="loginName"
        label={say(messages.userName)}
        autoComplete="username"
        autoCapitalize="none"
        autoFocus
      />
      <TextField name="loginPassword" label={say(messages.password)} type="password" autoComplete="current-password" />
      <Remember days={options.rememberDays} />
      <Submit label={say(messages.signIn)} />
      <p className="text-right text-sm">
        <Link to={address({ login: "forgot" })} preventScrollReset className="link">
          {say(messages.forgot)}
        </Link>
      </p>
    </PostForm>
  );
}

export function SmsForm({ options, sent }: Props): ReactElement {
  const say = useSay();
  if (options.sms !== "on") return <CodeWillNotDo options={options} />;
  return (
    <PostForm intent="sms" className="space-y-4">
      <CodeFields form="sms" sent={sent} autoFocus />
      <Remember days={options.rememberDays} />
      <Submit label={say(options.allowsRegistration ? messages.signInOrRegister : messages.signIn)} />
      {options.allowsRegistration && <p className="text-sm text-slate-600">{say(messages.registers)}</p>}
    </PostForm>
  );
}

export function ResetForm({ options, sent }: Props): ReactElement {
  const say = useSay();
  if (options.sms !== "on") return <CodeWillNotDo options={options} />;
  return (
    <PostForm intent="forgot" className="space-y-4">
      <CodeFields form="forgot" sent={sent} autoFocus />
      <NewPasswordFields />
      <Submit label={say(messages.reset)} />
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
  const say = useSay();
  return (
    <PostForm intent="code" className="space-y-4">
      <p>{maskedPhone ? say(messages.codeGoesTo, { phone: maskedPhone }) : say(messages.needsPhone)}</p>
      <CodeFields form="code" sent={sent} asksForPhone={!maskedPhone} autoFocus />
      <Submit label={say(messages.signIn)} />
    </PostForm>
  );
}

function CodeWillNotDo({ options }: Pick<Props, "options">): ReactElement {
  const say = useSay();
  const address = useAddress();
  return (
    <>
      <Callout tone="note">{say(signInNotices[options.sms === "off" ? "sms.notSetUp" : "sms.notAlone"])}</Callout>
      <Link to={address({ login: "password" })} preventScrollReset data-autofocus className="button mt-4 w-full py-2">
        {say(messages.usePassword)}
      </Link>
    </>
  );
}

function Remember({ days }: { days: number }): ReactElement | null {
  const say = useSay();
  return days > 0 ? <Checkbox name="remember" label={say(messages.remember, { days })} /> : null;
}

function Submit({ label }: { label: string }): ReactElement {
  return (
    <button type="submit" className="button button-primary w-full py-2">
      {label}
    </button>
  );
}
