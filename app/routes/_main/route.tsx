import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { requireLogin } from "#app/auth/guard.server.ts";
import { visibleMenu } from "#app/auth/navigation.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { Frame, Main } from "#app/components/frame.tsx";
import { Icon } from "#app/components/icon.tsx";
import { useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { messages } from "./messages.ts";
import { SideMenu } from "./side-menu.tsx";

export { shouldRevalidate } from "#app/forms/enhance.ts";

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<{ profile: Profile }>> {
  const { profile } = await requireLogin(args);
  return json({ profile });
}

export default function MainLayout(): ReactElement {
  const say = useSay();
  const { profile } = useLoaderData<typeof loader>();
  const account = (
    <div className="flex items-center text-sm">
      <Icon name="user" className="mr-1.5" />
      {profile.displayName}
      <span className="ml-2 hidden text-slate-300 md:inline">{profile.orgName}</span>
      <PostForm intent="logout" action="/logout" reloadDocument className="ml-5">
        <button type="submit" className="py-1 underline underline-offset-2">
          {say(messages.signOut)}
        </button>
      </PostForm>
    </div>
  );
  return (
    <Frame home="/start" tools={account}>
      <div className="flex-1 lg:flex">
        <SideMenu items={profile.menuItems.filter(({ menuUrl }) => visibleMenu(profile).includes(menuUrl))} />
        <Main className="p-4 lg:px-6 print:p-0">
          <Outlet />
        </Main>
      </div>
    </Frame>
  );
}
