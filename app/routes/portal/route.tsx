import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { localAddress, signInAddress } from "#app/auth/addresses.ts";
import { signInAction } from "#app/auth/sign-in/action.server.ts";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { SignInPanel, type SignInState, signInTitle } from "#app/auth/sign-in/panel.tsx";
import { signInState } from "#app/auth/sign-in/state.server.ts";
import { Dialog } from "#app/components/dialog.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { useSay } from "#app/components/words.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { firstRegion } from "./first-region.server.ts";
import { Introduction } from "./introduction.tsx";
import { messages } from "./messages.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

type Data = { isSignedIn: boolean; wayIn: string; region: string | null; signIn: SignInState | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await openVisit(args);
  const { login, settings, url } = visit;
  const headers = new Headers();
  const data = {
    region: await firstRegion(visit),
    isSignedIn: login !== undefined,
    wayIn: login ? "/start" : signInAddress(settings.PORTAL_MODE, { next: localAddress(url.searchParams.get("next")) }),
    signIn: url.searchParams.has("login") ? await signInState(visit, headers) : null,
  };
  return json(data, { headers });
}

export const action = signInAction;

export default function Portal(): ReactElement {
  const say = useSay();
  const { isSignedIn, wayIn, region, signIn } = useLoaderData<typeof loader>();
  const enter = (
    <Link to={wayIn} className="button button-small border-white text-brand">
      {say(isSignedIn ? messages.enter : signInMessages.signIn)}
    </Link>
  );
  return (
    <PublicFrame tools={enter}>
      {signIn && (
        <Dialog title={say(signInTitle(signIn))} closeTo="/portal">
          <SignInPanel state={signIn} />
        </Dialog>
      )}
      <Introduction beginAt={wayIn} region={region} />
    </PublicFrame>
  );
}
