import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { CurrentPasswordField } from "#app/auth/sign-in/password-fields.tsx";
import { Announcement } from "#app/components/announcement.tsx";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { messages } from "./messages.ts";

/** `path` draws the key's QR code on a grid of `size` by `size`. */
export type AuthenticatorState = { recoveryCodesLeft: number } | { key: string; size: number; path: string };
export type RecoveryCodes = { recoveryCodes: string[] };

export function Authenticator({ state }: { state: AuthenticatorState }): ReactElement {
  const t = useT();
  const isNew = "key" in state;
  return (
    <PostForm intent={isNew ? "addApp" : "removeApp"} className="space-y-4">
      {isNew ? (
        <>
          <p>{t(messages.scan)}</p>
          <svg
            role="img"
            aria-label={t(messages.keyPicture)}
            viewBox={`0 0 ${state.size} ${state.size}`}
            shapeRendering="crispEdges"
            className="h-52 w-52 rounded border border-slate-200 bg-white"
          >
            <path d={state.path} stroke="#000" />
          </svg>
          <p>
            {t(messages.key)} <code translate="no">{state.key.replace(/.{4}(?=.)/g, "$& ")}</code>
          </p>
        </>
      ) : (
        <p>{t(messages.appIsOn, { count: state.recoveryCodesLeft })}</p>
      )}
      <TextField
        name="code"
        label={t(signInMessages.appCode)}
        hint={isNew ? undefined : t(signInMessages.appCodeHint)}
        autoComplete="one-time-code"
      />
      <CurrentPasswordField name="password" />
      <button type="submit" className="button button-primary">
        {t(isNew ? messages.addApp : messages.removeApp)}
      </button>
    </PostForm>
  );
}

export function RecoveryCodeList({ recoveryCodes }: RecoveryCodes): ReactElement {
  const t = useT();
  return (
    <>
      <Announcement tone="done" occasion={recoveryCodes}>
        {t(messages.keepCodes)}
      </Announcement>
      <ul aria-label={t(messages.recoveryCodes)} translate="no" className="my-4 space-y-1 font-mono">
        {recoveryCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Link to="/start" reloadDocument className="button button-primary">
        {t(messages.codesKept)}
      </Link>
    </>
  );
}
