import { Link, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { Icon } from "#app/components/icon.tsx";
import { useSay } from "#app/components/words.ts";
import { messages } from "./messages.ts";

const ITEMS = [
  { to: "/increment", within: ["/detail", "/review"], icon: "review", name: messages.quickReview },
] as const;

/** Down the side of a wide screen, and across the top of a narrow one. */
export function SideMenu(): ReactElement {
  const say = useSay();
  const { pathname } = useLocation();
  return (
    <nav
      aria-label={say(messages.menu)}
      className="shrink-0 border-b border-slate-200 bg-white p-2 lg:w-48 lg:border-b-0 lg:border-r print:hidden"
    >
      <ul className="sticky top-2 flex flex-wrap lg:block">
        {ITEMS.map(({ to, within, icon, name }) => {
          const isCurrent = [to, ...within].some((path) => path === pathname);
          return (
            <li key={to}>
              <Link
                to={to}
                aria-current={isCurrent ? "page" : undefined}
                className={`flex items-center rounded px-3 py-2.5 ${isCurrent ? "bg-brand-tint font-bold text-brand" : "text-slate-700 hover:bg-slate-100"}`}
              >
                <Icon name={icon} className="mr-2.5" />
                {say(name)}
              </Link>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
