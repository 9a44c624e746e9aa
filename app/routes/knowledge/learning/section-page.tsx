import { useRouteLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import type { Profile } from "#app/auth/profile.server.ts";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { holdsAny } from "#contract/common/people.ts";
import { AUTHORS } from "#contract/knowledge/learning/values.ts";
import { words } from "./words.ts";

const SECTIONS = [
  { key: "courses", to: "/exam/courses" },
  { key: "exams", to: "/exam/examsList" },
  { key: "record", to: "/testDetail" },
  { key: "manage", to: "/exam/manage" },
] as const;

type Props = { section: (typeof SECTIONS)[number]["key"]; actions?: ReactNode; children: ReactNode };

/** One tab of learning. */
export function SectionPage({ section, actions, children }: Props): ReactElement {
  const t = useT();
  const roles = useRouteLoaderData<{ profile: Profile }>("main")?.profile.roles ?? [];
  const tabs = SECTIONS.filter(({ key }) => key !== "manage" || holdsAny(roles, AUTHORS)).map(({ key, to }) => ({
    to,
    label: t(words[key]),
    isCurrent: key === section,
  }));
  return (
    <Page title={t(words.learning)} actions={actions}>
      <Tabs label={t(words.learning)} tabs={tabs} />
      {children}
    </Page>
  );
}
