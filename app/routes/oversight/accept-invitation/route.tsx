import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useRoleList, words } from "#app/components/administration/words.ts";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { type Intent, intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { filePermissionNames } from "#contract/common/people.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<OutputOf<typeof api.invitations.get>>> {
  const context = await guard(args);
  return json(await context.services.call(api.invitations.get, { id: subjectOf(context) }));
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const answer = (endpoint: "accept" | "decline", outcome: "accepted" | "declined"): Intent<never> =>
    intent(api.invitations[endpoint].input, async (invitation) => {
      await context.services.call(api.invitations[endpoint], invitation);
      return redirectWithMessage(context, "/increment", context.t(messages[outcome]));
    });
  return submit(context, { accept: answer("accept", "accepted"), decline: answer("decline", "declined") });
}

export default function Invitation(): ReactElement {
  const t = useT();
  const roleList = useRoleList();
  const invitation = useLoaderData<typeof loader>();
  const { id, state, documents, inviterName: inviter, institutionName: office } = invitation;
  const place = [
    [t(words.institution), office],
    [t(words.department), invitation.department ?? "—"],
    [t(words.name), invitation.displayName],
    [t(words.roles), roleList(invitation.roles)],
    [t(words.filePermission), t(filePermissionNames[invitation.filePermission])],
  ];
  return (
    <Page title={t(messages.title)} lead={t(messages.lead, { inviter, office, time: minuteOf(invitation.createdAt) })}>
      <div className="card max-w-3xl space-y-4 p-5">
        <dl className="space-y-2">
          {place.map(([term, value]) => (
            <div key={term} className="flex">
              <dt className="w-32 shrink-0 text-slate-600">{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {state === "pending" ? (
          <>
            <Callout tone="note">
              {documents > 0 && (
                <p className="mb-2">
                  {t(messages.documents, { count: documents })}{" "}
                  <Link to="/increment#documents" className="link">
                    {t(messages.tidy)}
                  </Link>
                </p>
              )}
              <p>{t(messages.control)}</p>
              {invitation.awaitsSecurity && <p className="font-bold">{t(messages.awaitsSecurity)}</p>}
            </Callout>
            <div className="cluster">
              {(["accept", "decline"] as const).map((answer) => (
                <PostForm key={answer} intent={answer} hidden={{ id }}>
                  <button type="submit" className={answer === "accept" ? "button button-primary" : "button"}>
                    {t(messages[answer])}
                  </button>
                </PostForm>
              ))}
              <p className="text-sm text-slate-600">{t(messages.expires, { time: minuteOf(invitation.expiresAt) })}</p>
            </div>
          </>
        ) : (
          <Callout tone="note">{t(messages[state])}</Callout>
        )}
      </div>
    </Page>
  );
}
