import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { signInAction } from "#app/auth/sign-in/action.server.ts";
import { SignInPanel, type SignInState, signInTitle } from "#app/auth/sign-in/panel.tsx";
import { signInState } from "#app/auth/sign-in/state.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Dialog } from "#app/components/dialog.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { useT } from "#app/components/words.ts";
import { requestContext } from "#app/request/context.server.ts";
import { type Blocks, loadBlocks } from "./blocks.server.ts";
import { Introduction, Steps } from "./introduction.tsx";
import { VisitCounts } from "./lists.tsx";
import { Overview } from "./overview.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

type Data = { blocks: Blocks; signIn: SignInState | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await requestContext(args);
  const headers = new Headers();
  const [blocks, signIn] = await Promise.all([
    loadBlocks(context, headers),
    context.url.searchParams.has("login") ? signInState(context, headers) : null,
  ]);
  return json({ blocks, signIn }, { headers });
}

export const action = signInAction;

export default function Portal(): ReactElement {
  const t = useT();
  const { blocks, signIn } = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  const closeTo = addressWith({ pathname: "/portal", search: "" }, { region: search.get("region") ?? undefined });
  return (
    <PublicFrame>
      {/* First in the page, so that on a slow line it arrives before the figures do. */}
      {signIn && (
        <Dialog title={t(signInTitle(signIn))} closeTo={closeTo}>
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
