import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { signInAction } from "#app/auth/sign-in/action.server.ts";
import { SignInPanel, type SignInState, signInTitle } from "#app/auth/sign-in/panel.tsx";
import { signInState } from "#app/auth/sign-in/state.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Dialog } from "#app/components/dialog.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { useSay } from "#app/components/words.ts";
import { json } from "#app/request/responses.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { type Blocks, loadBlocks } from "./blocks.server.ts";
import { Introduction, Steps } from "./introduction.tsx";
import { VisitCounts } from "./lists.tsx";
import { Overview } from "./overview.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

type Data = { blocks: Blocks; signIn: SignInState | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await openVisit(args);
  const headers = new Headers();
  const [blocks, signIn] = await Promise.all([
    loadBlocks(visit, headers),
    visit.url.searchParams.has("login") ? signInState(visit, headers) : null,
  ]);
  return json({ blocks, signIn }, { headers });
}

export const action = signInAction;

export default function Portal(): ReactElement {
  const say = useSay();
  const { blocks, signIn } = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  const closeTo = addressWith({ pathname: "/portal", search: "" }, { region: search.get("region") ?? undefined });
  return (
    <PublicFrame>
      {/* First in the page, so that on a slow line it arrives before the figures do. */}
      {signIn && (
        <Dialog title={say(signInTitle(signIn))} closeTo={closeTo}>
          <SignInPanel state={signIn} />
        </Dialog>
      )}
      <Introduction />
      <Overview {...blocks} />
      <Steps />
      {blocks.visits && <VisitCounts visits={blocks.visits} />}
    </PublicFrame>
  );
}
