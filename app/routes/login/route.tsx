import { json, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import type { ReactElement } from "react";
import { signInAction } from "#app/auth/sign-in/action.server.ts";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { SignInPanel } from "#app/auth/sign-in/panel.tsx";
import { addressWith } from "#app/components/address.ts";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { openVisit } from "#app/request/visit.server.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(signInMessages.signIn);

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { settings, url } = await openVisit(args);
  if (settings.PORTAL_MODE === "login") return json(null);
  return redirect(
    addressWith({ pathname: "/portal", search: url.search }, { login: url.searchParams.get("login") ?? "password" }),
  );
}

export const action = signInAction;

export default function Login(): ReactElement {
  const say = useSay();
  return (
    <PublicFrame>
      <div className="card mx-auto my-12 max-w-md p-6">
        <h1 tabIndex={-1} className="mb-4 text-xl font-bold">
          {say(signInMessages.signIn)}
        </h1>
        <SignInPanel />
      </div>
    </PublicFrame>
  );
}
