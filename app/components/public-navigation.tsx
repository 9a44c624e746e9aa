import { Link, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { catalogue, type Wording } from "#contract/common/wording.ts";
import { addressWith } from "./address.ts";
import { useShell } from "./shell.ts";
import { useT } from "./words.ts";

export const publicWords = catalogue({
  label: { zh: "门户栏目", en: "Public pages" },
  home: { zh: "首页", en: "Home" },
  news: { zh: "工作动态", en: "News" },
  index: { zh: "公平竞争指数", en: "Index" },
  map: { zh: "指数地图", en: "Map" },
  reports: { zh: "指数报告", en: "Reports" },
  complaint: { zh: "举报", en: "Complaints" },
  chat: { zh: "大模型审查", en: "Ask the model" },
});

/** A page that `isRegional` takes over the region and period that the visitor chose on another. */
const PAGES: readonly { path: string; name: Wording; isRegional?: true }[] = [
  { path: "/portal", name: publicWords.home, isRegional: true },
  { path: "/portal/news", name: publicWords.news },
  { path: "/fairnessIndex", name: publicWords.index, isRegional: true },
  { path: "/map", name: publicWords.map, isRegional: true },
  { path: "/pdf", name: publicWords.reports, isRegional: true },
  { path: "/portal/chat", name: publicWords.chat },
  { path: "/portal/complaint", name: publicWords.complaint },
];

/** Where the front door is the sign-in page, nothing leads to the public pages, though they lead to one another. */
export function PublicNavigation(): ReactElement | null {
  const t = useT();
  const { mode } = useShell();
  const { pathname, search } = useLocation();
  const current = PAGES.find(({ path }) => path.toLowerCase() === pathname.toLowerCase().replace(/\/$/, ""));
  if (mode === "login" && !current) return null;
  const kept = new URLSearchParams(
    Array.from(new URLSearchParams(search)).filter(([name]) => ["region", "year", "quarter"].includes(name)),
  ).toString();
  return (
    <nav aria-label={t(publicWords.label)} className="border-b border-slate-200 bg-white print:hidden">
      <div className="mx-auto flex max-w-6xl flex-wrap px-1">
        {PAGES.map((page) => (
          <Link
            key={page.path}
            to={addressWith({ pathname: page.path, search: page.isRegional ? kept : "" }, {})}
            aria-current={page === current ? "page" : undefined}
            className={`mx-3 border-b-2 py-2.5 md:mr-6 ${page === current ? "border-brand font-bold text-brand" : "border-transparent hover:text-brand"}`}
          >
            {t(page.name)}
          </Link>
        ))}
      </div>
    </nav>
  );
}
