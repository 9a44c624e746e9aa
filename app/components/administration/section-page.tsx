import { Link, useRouteLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { hasPowerFor } from "#app/auth/powers.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { words } from "#app/components/administration/words.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { auditWords } from "#contract/common/audit-writer/values.ts";

const SECTIONS = {
  users: { to: "/userManage", name: words.users },
  institutions: { to: "/userManage/institutions", name: words.institutions },
  departments: { to: "/userManage/departments", name: words.departments },
  invitations: { to: "/userManage/invitations", name: words.invitations },
  trials: { to: "/userManage/trials", name: words.trials },
  keys: { to: "/userManage/keys", name: words.keys },
  audit: { to: "/userManage/audit", name: auditWords.title },
};

type Props = { section: keyof typeof SECTIONS; actions?: ReactNode; children: ReactNode };

/** One tab of user management. */
export function SectionPage({ section, actions, children }: Props): ReactElement {
  const t = useT();
  const isRoot = useRouteLoaderData<{ profile: Profile }>("main")?.profile.isRoot;
  const powers = usePowers();
  const shown = Object.entries(SECTIONS).filter(
    ([key, { to }]) => (isRoot || key !== "trials") && hasPowerFor(to, powers),
  );
  const tabs = shown.map(([key, { to, name }]) => ({
    to,
    label: t(name),
    isCurrent: key === section,
  }));
  return (
    <Page title={t(tabs.length > 1 ? words.title : SECTIONS[section].name)} actions={actions}>
      {tabs.length > 1 && <Tabs label={t(words.title)} tabs={tabs} />}
      {children}
    </Page>
  );
}

export function AddLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Link to={to} className="button button-primary">
      <Icon name="plus" />
      {children}
    </Link>
  );
}

export function NoMatch(): ReactElement {
  const t = useT();
  return (
    <EmptyState icon="search" title={t(words.noMatch)}>
      {t(words.noMatchAdvice)}
    </EmptyState>
  );
}
