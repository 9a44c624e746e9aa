import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { signInMessages } from "#app/auth/sign-in/messages.ts";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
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
  const context = await guard(args);
  return submit(context, {
    answer: intent(api.signIn.answerQr.input, async (input) => {
      await context.services.call(api.signIn.answerQr, input);
      return redirectWithMessage(context, "/scan", context.t(messages[input.answer]));
    }),
  });
}

export default function Scan(): ReactElement {
  const t = useT();
  const { asking, problem } = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="card mx-4 my-6 max-w-md p-6 sm:mx-auto">
        <Page title={t(messages.title)}>
          {problem && (
            <Callout tone="note" className="mb-4">
              {problem}
            </Callout>
          )}
          {asking ? (
            <Question {...asking} />
          ) : (
            <Link to="/start" className="link">
              {t(messages.onward)}
            </Link>
          )}
        </Page>
      </div>
    </PublicFrame>
  );
}

function Question({ scanId, name, checkNumber, device, address, askedAt }: Asking): ReactElement {
  const t = useT();
  const facts = [
    [t(messages.device), device],
    [t(messages.address), address === "unknown" ? "" : address],
    [t(messages.askedAt), minuteOf(askedAt)],
  ];
  return (
    <PostForm intent="answer" hidden={{ scanId }} className="space-y-4">
      <p>{t(messages.asking, { name })}</p>
      <p className="rounded bg-brand-tint py-3 text-center">
        {t(signInMessages.checkNumber)}{" "}
        <strong className="block text-3xl tabular-nums tracking-widest text-brand">{checkNumber}</strong>
      </p>
      <dl className="space-y-1 text-sm">
        {facts.map(([label, value]) => (
          <div key={label} className="flex justify-between">
            <dt className="mr-4 shrink-0 text-slate-600">{label}</dt>
            <dd className="min-w-0">{value || t(messages.unknown)}</dd>
          </div>
        ))}
      </dl>
      <Callout tone="note">{t(messages.warning)}</Callout>
      <button type="submit" name="answer" value="confirmed" className="button button-primary w-full py-2">
        {t(messages.confirm)}
      </button>
      <button type="submit" name="answer" value="declined" className="button w-full py-2">
        {t(messages.decline)}
      </button>
    </PostForm>
  );
}
