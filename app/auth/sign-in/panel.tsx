import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Outcome } from "#app/components/outcome.tsx";
import { useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { generalNotices } from "#contract/notices/general.ts";
import { signInMessages as messages } from "./messages.ts";

/** What the sign-in dialog holds, and in `login` mode the page. */
export function SignInPanel(): ReactElement {
  const say = useSay();
  const [search] = useSearchParams();
  return (
    <>
      <Outcome />
      {search.has("expired") && (
        <Callout tone="note" className="mb-4">
          {say(generalNotices["login.expired"])}
        </Callout>
      )}
      <PostForm intent="password" className="space-y-4">
        <TextField
          name="loginName"
          label={say(messages.userName)}
          autoComplete="username"
          autoCapitalize="none"
          autoFocus
        />
        <TextField
          name="loginPassword"
          label={say(messages.password)}
          type="password"
          autoComplete="current-password"
        />
        <button type="submit" className="button button-primary w-full py-2">
          {say(messages.signIn)}
        </button>
      </PostForm>
    </>
  );
}
