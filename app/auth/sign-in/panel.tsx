import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Outcome } from "#app/components/outcome.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { generalNotices } from "#contract/common/notices.ts";
import type { Wording } from "#contract/common/wording.ts";
import type { SignInOptions } from "#contract/identity/sign-in/endpoints.ts";
import type { SentCode } from "./code-fields.tsx";
import { AuthenticatorForm, PasswordForm, ResetForm, SecondStepForm, SmsForm } from "./forms.tsx";
import { signInMessages as messages } from "./messages.ts";
import { type QrCode, QrForm } from "./qr-form.tsx";

export type SignInState =
  | { view: "password" | "sms" | "forgot"; options: SignInOptions; sent: SentCode | null }
  | { view: "code"; maskedPhone: string | null; sent: SentCode | null }
  | { view: "app" }
  | { view: "qr"; qr: QrCode };

/** The heading of the dialog or page that holds the panel. */
export function signInTitle({ view }: SignInState): Wording {
  if (view === "forgot") return messages.reset;
  if (view === "app") return messages.authenticator;
  return view === "code" ? messages.secondStep : messages.signIn;
}

/** What the sign-in dialog holds, and in `login` mode the page. */
export function SignInPanel({ state }: { state: SignInState }): ReactElement {
  const t = useT();
  const [search] = useSearchParams();
  return (
    <>
      <Outcome />
      {search.has("expired") && (
        <Callout tone="note" className="mb-4">
          {t(generalNotices["login.expired"])}
        </Callout>
      )}
      <View state={state} />
    </>
  );
}

function View({ state }: { state: SignInState }): ReactElement {
  switch (state.view) {
    case "password":
    case "sms":
      return (
        <Tabbed isQr={false}>
          <AccountWays isSms={state.view === "sms"} options={state.options} />
          {state.view === "sms" ? <SmsForm {...state} /> : <PasswordForm {...state} />}
          {state.options.hasSingleSignOn && <SingleSignOn />}
        </Tabbed>
      );
    case "qr":
      return (
        <Tabbed isQr>
          <QrForm key={state.qr.address} {...state.qr} />
        </Tabbed>
      );
    case "app":
      return (
        <WithWayBack>
          <AuthenticatorForm />
        </WithWayBack>
      );
    default:
      return (
        <WithWayBack>{state.view === "code" ? <SecondStepForm {...state} /> : <ResetForm {...state} />}</WithWayBack>
      );
  }
}

function Tabbed({ isQr, children }: { isQr: boolean; children: ReactNode }): ReactElement {
  const t = useT();
  const address = useAddress();
  const tabs = [
    { to: address({ login: "password" }), label: t(messages.accountTab), isCurrent: !isQr },
    { to: address({ login: "qr" }), label: t(messages.qrTab), isCurrent: isQr },
  ];
  return (
    <>
      <Tabs label={t(messages.ways)} tabs={tabs} />
      {children}
    </>
  );
}

function AccountWays({ isSms, options }: { isSms: boolean; options: SignInOptions }): ReactElement {
  const t = useT();
  const address = useAddress();
  const ways = [
    { login: "password", label: messages.passwordTab, isCurrent: !isSms },
    { login: "sms", label: options.allowsRegistration ? messages.smsOrRegisterTab : messages.smsTab, isCurrent: isSms },
  ];
  return (
    <nav aria-label={t(messages.accountWays)} className="mb-4 flex rounded bg-slate-100 p-1 text-center text-sm">
      {ways.map(({ login, label, isCurrent }) => (
        <Link
          key={login}
          to={address({ login })}
          preventScrollReset
          aria-current={isCurrent ? "true" : undefined}
          className={`flex-1 rounded py-1.5 ${isCurrent ? "bg-white font-bold text-brand shadow-sm" : "text-slate-700 hover:text-brand"}`}
        >
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}

function SingleSignOn(): ReactElement {
  const t = useT();
  const [search] = useSearchParams();
  return (
    <a
      href={`/login?${new URLSearchParams({ sso: "1", next: search.get("next") ?? "" })}`}
      className="button mt-4 w-full py-2"
    >
      {t(messages.singleSignOn)}
    </a>
  );
}

function WithWayBack({ children }: { children: ReactNode }): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <>
      {children}
      <Link
        to={address({ login: "password" })}
        preventScrollReset
        className="link mt-4 inline-flex items-center text-sm"
      >
        <Icon name="back" size="h-4 w-4" />
        {t(messages.back)}
      </Link>
    </>
  );
}
