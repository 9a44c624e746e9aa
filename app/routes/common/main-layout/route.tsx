import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Outlet, type ShouldRevalidateFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { requireLogin } from "#app/auth/guard.server.ts";
import { visibleMenu } from "#app/auth/navigation.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { Frame, Main } from "#app/components/frame.tsx";
import { shouldRevalidate as unlessRejected } from "#app/forms/enhance.ts";
import { useForgetListsAtHome } from "#app/islands/remembered-lists.ts";
import { useUnreadCount } from "#app/islands/unread-count.ts";
import { api } from "#contract/index.ts";
import { AccountTools } from "./account-tools.tsx";
import { SideMenu } from "./side-menu.tsx";

type Data = { profile: Profile; systemName: string | null; unread: number; todos: number };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const { profile, services } = await requireLogin(args);
  const [unread, todos] = await Promise.all([
    services.call(api.messages.unreadCount, {}),
    profile.menu.includes("/todo") ? services.call(api.todos.count, {}) : 0,
  ]);
  return json({ profile, systemName: profile.systemName, unread, todos });
}

/** On the way to each screen too, so that the menu follows a change in the user's rights. */
export const shouldRevalidate: ShouldRevalidateFunction = (args) =>
  unlessRejected(args) || args.currentUrl.pathname !== args.nextUrl.pathname;

export default function MainLayout(): ReactElement {
  const data = useLoaderData<Data>();
  const { profile } = data;
  const unread = useUnreadCount(data);
  const shown = visibleMenu(profile);
  useForgetListsAtHome();
  return (
    <Frame home="/start" title={data.systemName} tools={<AccountTools profile={profile} unread={unread} />}>
      <div className="flex-1 lg:flex">
        <SideMenu items={profile.menuItems.filter(({ menuUrl }) => shown.includes(menuUrl))} todos={data.todos} />
        <Main className="p-4 lg:px-6 print:p-0">
          <Outlet context={unread} />
        </Main>
      </div>
    </Frame>
  );
}
