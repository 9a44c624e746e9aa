import { Link, useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { useSay } from "#app/components/words.ts";
import { catalogue } from "#contract/values/wording.ts";
import { indexWords } from "./words.ts";

const messages = catalogue({
  pages: { zh: "公开页面", en: "Public pages" },
  portal: { zh: "门户首页", en: "Portal" },
});

type Props = { title: string; lead: ReactNode; actions?: ReactNode; children: ReactNode };

/** Around the index's public pages. The region and period go along from one to the next. */
export function PublicIndexPage({ title, lead, actions, children }: Props): ReactElement {
  const say = useSay();
  const { pathname, search } = useLocation();
  const kept = new URLSearchParams(
    Array.from(new URLSearchParams(search)).filter(([name]) => ["region", "year", "quarter"].includes(name)),
  ).toString();
  const pages = [
    { path: "/portal", name: messages.portal },
    { path: "/fairnessIndex", name: indexWords.ranking },
    { path: "/map", name: indexWords.map },
    { path: "/pdf", name: indexWords.reports },
  ];
  const nav = (
    <nav aria-label={say(messages.pages)} className="flex flex-wrap">
      {pages.map(({ path, name }) => (
        <Link
          key={path}
          to={{ pathname: path, search: kept }}
          aria-current={path === pathname ? "page" : undefined}
          className={`rounded px-3 py-1.5 ${path === pathname ? "bg-white font-bold text-brand" : "hover:underline"}`}
        >
          {say(name)}
        </Link>
      ))}
    </nav>
  );
  return (
    <PublicFrame tools={nav}>
      <div className="mx-auto max-w-6xl px-4 py-6">
        <Page title={title} lead={lead} actions={actions}>
          {children}
        </Page>
      </div>
    </PublicFrame>
  );
}
