import { type ReactElement, useEffect, useState } from "react";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { SMS_CODE } from "#contract/identity/sign-in/values.ts";
import { signInMessages as messages } from "./messages.ts";

/** Each form that takes a code, and its fields' names, which are those that the services' refusals use. */
export const CODE_FIELDS = {
  sms: { phone: "phone", code: "code" },
  code: { phone: "phone", code: "code" },
  forgot: { phone: "telephone", code: "smCode" },
  bind: { phone: "phone", code: "code" },
} as const;
export type CodeForm = keyof typeof CODE_FIELDS;

/** Enter sends a code only while none is awaited and none is typed. The button itself always does. */
export const SEND = { name: "send", byButton: "always", byEnter: "unless-typed" } as const;

export type SentCode = { phone: string; uuid: string; waitSeconds: number };

type Props = { form: CodeForm; sent: SentCode | null; asksForPhone?: boolean; autoFocus?: boolean };

/** A phone number, the button that sends it a code, and the code. */
export function CodeFields({ form, sent, asksForPhone = true, autoFocus }: Props): ReactElement {
  const t = useT();
  const names = CODE_FIELDS[form];
  const isAwaitingCode = sent !== null || !asksForPhone;
  const send = <SendButton key={sent?.uuid} sent={sent} />;
  return (
    <div>
      {/* Enter presses a form's first button. */}
      <button
        type="submit"
        name={SEND.name}
        value={isAwaitingCode ? "" : SEND.byEnter}
        tabIndex={-1}
        aria-hidden="true"
        className="sr-only"
      />
      {asksForPhone && (
        <TextField
          name={names.phone}
          label={t(messages.phone)}
          type="tel"
          autoComplete="tel-national"
          defaultValue={sent?.phone}
          autoFocus={autoFocus && !isAwaitingCode}
          className="mb-4"
          beside={send}
        />
      )}
      <TextField
        name={names.code}
        label={t(messages.code)}
        hint={
          sent ? t(messages.sentHint, { minutes: SMS_CODE.validMinutes, seconds: SMS_CODE.resendSeconds }) : undefined
        }
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={SMS_CODE.length}
        autoFocus={autoFocus && isAwaitingCode}
        beside={!asksForPhone && send}
      />
    </div>
  );
}

/** Without scripts nothing could enable it again, so it stays enabled and the services hold the wait. */
function SendButton({ sent }: { sent: SentCode | null }): ReactElement {
  const t = useT();
  const seconds = useCountdown(sent?.waitSeconds ?? 0);
  const isWaiting = useScripts() && seconds > 0;
  return (
    <button
      type="submit"
      name={SEND.name}
      value={SEND.byButton}
      disabled={isWaiting}
      className="button ml-3 min-w-32 shrink-0 tabular-nums disabled:border-slate-300 disabled:bg-slate-100 disabled:text-slate-600"
    >
      {isWaiting ? t(messages.sendAgainIn, { seconds }) : t(sent ? messages.sendAgain : messages.send)}
    </button>
  );
}

/** By the clock rather than by ticks, which a browser slows while the user is away reading the message. */
function useCountdown(from: number): number {
  const [left, setLeft] = useState(from);
  useEffect(() => {
    const end = Date.now() + from * 1000;
    const timer = setInterval(() => {
      setLeft(Math.max(0, Math.ceil((end - Date.now()) / 1000)));
      if (Date.now() >= end) clearInterval(timer);
    }, 250);
    return () => clearInterval(timer);
  }, [from]);
  return left;
}
