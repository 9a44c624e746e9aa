import { Link, useLocation } from "@remix-run/react";
import type { FocusEvent, KeyboardEvent, ReactElement } from "react";
import type { Profile } from "#app/auth/profile.server.ts";
import { useHelpAddress } from "#app/components/help-address.ts";
import { Icon } from "#app/components/icon.tsx";
import { QuotaCount } from "#app/components/quota-count.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { roleNames } from "#contract/common/people.ts";
import { messages } from "./messages.ts";

const ITEM = "block w-full rounded px-3 py-2 text-left hover:bg-slate-100";

/** The right-hand side of the header. */
export function AccountTools({ profile, unread }: { profile: Profile; unread: number }): ReactElement {
  const t = useT();
  const { key } = useLocation();
  const helpAddress = useHelpAddress();
  const links = [
    { to: "/setSystem", name: messages.settings },
    ...(profile.power ? [] : [{ to: "/setPushCycle", name: messages.pushCycle }]),
    profile.hasPassword
      ? { to: "/changePsd", name: messages.changePassword }
      : { to: "/setPsd", name: messages.setPassword },
    ...(profile.roles.includes("administrator") ? [{ to: "/feedbackInbox", name: messages.feedbackInbox }] : []),
    { to: helpAddress, name: common.help },
  ];
  return (
    <div className="ml-auto flex flex-wrap items-center text-sm">
      {profile.model && <QuotaCount count={profile.remainNumber} className="mr-5 py-1.5" />}
      <Link to="/message" className="mr-5 flex items-center py-1.5 hover:underline">
        <Icon name="bell" className="mr-1.5" />
        {t(messages.messages)}
        <span aria-live="polite">
          {unread > 0 && (
            <span className="ml-1.5 rounded-full bg-white px-2 py-0.5 text-xs font-bold tabular-nums text-brand-dark">
              <span aria-hidden="true">{unread > 99 ? "99+" : unread}</span>
              <span className="sr-only"> {t(messages.unread, { count: unread })}</span>
            </span>
          )}
        </span>
      </Link>
      {/* The key closes it after each navigation. */}
      <details key={key} onKeyDown={closeOnEscape} onBlur={closeOnLeaving} className="relative">
        <summary className="flex items-center py-1.5 hover:underline">
          <Icon name="user" className="mr-1.5" />
          <span translate="no">{profile.displayName}</span>
          <Icon name="back" size="h-4 w-4" className="ml-1 -rotate-90" />
        </summary>
        <div className="card absolute right-0 z-20 mt-2 w-60 p-1.5 text-slate-900 shadow-lg [--focus:#2f6fe4]">
          <p className="mb-1 border-b border-slate-200 px-3 pb-2 pt-1 text-slate-600">
            {profile.auth && <span className="block font-medium text-slate-900">{profile.orgName}</span>}
            {profile.auth ? profile.roles.map((role) => t(roleNames[role])).join(" · ") : t(messages.trial)}
            <span className="block break-words">{t(messages.userName, { name: profile.userName })}</span>
            {profile.model && profile.expireDay > 0 && (
              <span className="block">{t(messages.quotaDays, { days: profile.expireDay })}</span>
            )}
          </p>
          {links.map(({ to, name }) => (
            <Link key={to} to={to} className={ITEM}>
              {t(name)}
            </Link>
          ))}
          <PostForm intent="logout" action="/logout" reloadDocument>
            <button type="submit" className={ITEM}>
              {t(messages.signOut)}
            </button>
          </PostForm>
        </div>
      </details>
    </div>
  );
}

function closeOnEscape({ key, currentTarget: menu }: KeyboardEvent<HTMLDetailsElement>): void {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
}

function closeOnLeaving({ currentTarget: menu, relatedTarget }: FocusEvent<HTMLDetailsElement>): void {
  if (relatedTarget && !menu.contains(relatedTarget)) menu.open = false;
}
