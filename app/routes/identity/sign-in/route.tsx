import { json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { signInAction, singleSignOn } from "#app/auth/sign-in/action.server.ts";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { SignInPanel, type SignInState, signInTitle } from "#app/auth/sign-in/panel.tsx";
import { signInState } from "#app/auth/sign-in/state.server.ts";
import { addressWith } from "#app/components/address.ts";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useT } from "#app/components/words.ts";
import { requestContext } from "#app/request/context.server.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(signInMessages.signIn);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<SignInState>> {
  const context = await requestContext(args);
  const { settings, url } = context;
  if (url.searchParams.has("sso") || url.searchParams.has("state")) return singleSignOn(context);
  const headers = new Headers();
  if (settings.PORTAL_MODE === "login") return json(await signInState(context, headers), { headers });
  return redirect(
    addressWith({ pathname: "/portal", search: url.search }, { login: url.searchParams.get("login") ?? "password" }),
  );
}

export const action = signInAction;

export default function Login(): ReactElement {
  const t = useT();
  const state = useLoaderData<typeof loader>();
  return (
    <PublicFrame tools={null}>
      <div className="card mx-auto my-12 max-w-md p-6">
        <h1 tabIndex={-1} className="mb-4 text-xl font-bold">
          {t(signInTitle(state))}
        </h1>
        <SignInPanel state={state} />
      </div>
    </PublicFrame>
  );
}
