import { Link, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { sectionOf } from "#app/auth/navigation.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { Icon, type IconName } from "#app/components/icon.tsx";
import { useT } from "#app/components/words.ts";
import { asLeft } from "#app/islands/remembered-lists.ts";
import { messages } from "./messages.ts";

/** By the number that the menu call gives. */
const ICONS: Readonly<Record<string, IconName>> = {
  1: "gauge",
  2: "review",
  3: "stack",
  4: "document",
  5: "search",
  6: "clipboard",
  7: "people",
  8: "podium",
  9: "table",
  10: "tally",
  11: "book",
  12: "letter",
  13: "chat",
  14: "clock",
  15: "scales",
  20: "check",
  31: "download",
};

/** Down the side of a wide screen, and in rows across the top of a narrow one. */
export function SideMenu({ items, todos }: { items: Profile["menuItems"]; todos: number }): ReactElement {
  const t = useT();
  const { pathname } = useLocation();
  const section = sectionOf(pathname) ?? pathname;
  return (
    <nav
      aria-label={t(messages.menu)}
      className="shrink-0 border-b border-slate-200 bg-white p-1 lg:w-56 lg:border-b-0 lg:border-r print:hidden"
    >
      <ul className="side-menu">
        {items.map(({ menuUrl, menuName, menuImagePath }) => (
          <li key={menuUrl}>
            <Link
              to={menuUrl === pathname ? menuUrl : asLeft(menuUrl)}
              aria-current={menuUrl === section ? "page" : undefined}
            >
              <Icon name={ICONS[menuImagePath] ?? "document"} />
              {menuName}
              {menuUrl === "/todo" && todos > 0 && (
                <span className="ml-2 rounded-full bg-brand px-2 text-xs font-bold leading-5 tabular-nums text-white">
                  <span aria-hidden="true">{todos > 99 ? "99+" : todos}</span>
                  <span className="sr-only"> {t(messages.todos, { count: todos })}</span>
                </span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
