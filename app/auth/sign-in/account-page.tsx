import type { ReactElement, ReactNode } from "react";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { signInMessages as messages } from "./messages.ts";

type Props = { about: "password" | "phone"; children: ReactNode };

/** Around the screens on which users look after their own way in. */
export function AccountPage({ about, children }: Props): ReactElement {
  const t = useT();
  const tabs = [
    // This leads on to /setPsd for an account that has no password.
    { to: "/changePsd", label: t(messages.password), isCurrent: about === "password" },
    { to: "/setPhone", label: t(messages.phone), isCurrent: about === "phone" },
  ];
  return (
    <Page title={t(messages.account)}>
      <div className="card max-w-xl px-6 pb-6 pt-3">
        <Tabs label={t(messages.account)} tabs={tabs} />
        {children}
      </div>
    </Page>
  );
}
