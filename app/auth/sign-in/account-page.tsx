import { useRouteLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import type { Duty } from "#contract/common/people.ts";
import { signInNotices } from "#contract/identity/sign-in/notices.ts";
import { AUTHENTICATOR_PAGE } from "../addresses.ts";
import { signInMessages as messages } from "./messages.ts";

type Props = { about: "password" | "phone" | "app"; isDutyDone?: boolean; children: ReactNode };

/** Around the screens on which users look after their own way in. */
export function AccountPage({ about, isDutyDone, children }: Props): ReactElement {
  const t = useT();
  const duty = useRouteLoaderData<{ profile: { duty?: Duty } }>("main")?.profile.duty;
  const tabs = [
    // This leads on to /setPsd for an account that has no password.
    { to: "/changePsd", label: t(messages.password), isCurrent: about === "password" },
    { to: "/setPhone", label: t(messages.phone), isCurrent: about === "phone" },
    { to: AUTHENTICATOR_PAGE, label: t(messages.authenticator), isCurrent: about === "app" },
  ];
  return (
    <Page title={t(messages.account)}>
      <div className="card max-w-xl px-6 pb-6 pt-3">
        <Tabs label={t(messages.account)} tabs={tabs} />
        {duty && !isDutyDone && (
          <Callout tone="note" className="mb-4">
            {t(signInNotices[`duty.${duty}`])}
          </Callout>
        )}
        {children}
      </div>
    </Page>
  );
}
