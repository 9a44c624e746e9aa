import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { Callout } from "#app/components/callout.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { messages } from "./messages.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type Asking = OutputOf<typeof api.signIn.scanQr> & { scanId: string; name: string };

/** The page that a QR code opens on the phone. It stands outside the main layout, whose menu would fill the screen. */
export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<{ asking?: Asking; problem?: string }>> {
  const { services, url, profile } = await guard(args);
  const scanId = url.searchParams.get("id");
  if (!scanId) return json({});
  try {
    const request = await services.call(api.signIn.scanQr, { scanId });
    return json({ asking: { ...request, scanId, name: profile.displayName } });
  } catch (thrown) {
    return json({ problem: caughtProblem(thrown).problem });
  }
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await guard(args);
  return submit(visit, {
    answer: intent(api.signIn.answerQr.input, async (input) => {
      await visit.services.call(api.signIn.answerQr, input);
      return redirectSaying(visit, "/scan", visit.say(messages[input.answer]));
    }),
  });
}

export default function Scan(): ReactElement {
  const say = useSay();
  const { asking, problem } = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="card mx-4 my-6 max-w-md p-6 sm:mx-auto">
        <Page title={say(messages.title)}>
          {problem && (
            <Callout tone="note" className="mb-4">
              {problem}
            </Callout>
          )}
          {asking ? (
            <Question {...asking} />
          ) : (
            <Link to="/start" className="link">
              {say(messages.onward)}
            </Link>
          )}
        </Page>
      </div>
    </PublicFrame>
  );
}

function Question({ scanId, name, checkNumber, device, address, askedAt }: Asking): ReactElement {
  const say = useSay();
  const facts = [
    [say(messages.device), device],
    [say(messages.address), address === "unknown" ? "" : address],
    [say(messages.askedAt), minuteOf(askedAt)],
  ];
  return (
    <PostForm intent="answer" hidden={{ scanId }} className="space-y-4">
      <p>{say(messages.asking, { name })}</p>
      <p className="rounded bg-brand-tint py-3 text-center">
        {say(signInMessages.checkNumber)}{" "}
        <strong className="block text-3xl tabular-nums tracking-widest text-brand">{checkNumber}</strong>
      </p>
      <dl className="space-y-1 text-sm">
        {facts.map(([label, value]) => (
          <div key={label} className="flex justify-between">
            <dt className="mr-4 shrink-0 text-slate-600">{label}</dt>
            <dd className="min-w-0">{value || say(messages.unknown)}</dd>
          </div>
        ))}
      </dl>
      <Callout tone="note">{say(messages.warning)}</Callout>
      <button type="submit" name="answer" value="confirmed" className="button button-primary w-full py-2">
        {say(messages.confirm)}
      </button>
      <button type="submit" name="answer" value="declined" className="button w-full py-2">
        {say(messages.decline)}
      </button>
    </PostForm>
  );
}
