import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Callout } from "#app/components/callout.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { type Intent, intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { filePermissionNames } from "#contract/values/people.ts";
import { useRoleList, words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<OutputOf<typeof api.invitations.get>>> {
  const visit = await guard(args);
  return json(await visit.services.call(api.invitations.get, { id: subjectOf(visit) }));
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await guard(args);
  const answer = (endpoint: "accept" | "decline", outcome: "accepted" | "declined"): Intent<never> =>
    intent(api.invitations[endpoint].input, async (invitation) => {
      await visit.services.call(api.invitations[endpoint], invitation);
      return redirectSaying(visit, "/increment", visit.say(messages[outcome]));
    });
  return submit(visit, { accept: answer("accept", "accepted"), decline: answer("decline", "declined") });
}

export default function Invitation(): ReactElement {
  const say = useSay();
  const roleList = useRoleList();
  const invitation = useLoaderData<typeof loader>();
  const { id, state, documents, inviterName: inviter, institutionName: office } = invitation;
  const place = [
    [say(words.institution), office],
    [say(words.department), invitation.department ?? "—"],
    [say(words.name), invitation.displayName],
    [say(words.roles), roleList(invitation.roles)],
    [say(words.filePermission), say(filePermissionNames[invitation.filePermission])],
  ];
  return (
    <Page
      title={say(messages.title)}
      lead={say(messages.lead, { inviter, office, time: minuteOf(invitation.createdAt) })}
    >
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
                  {say(messages.documents, { count: documents })}{" "}
                  <Link to="/increment#documents" className="link">
                    {say(messages.tidy)}
                  </Link>
                </p>
              )}
              <p>{say(messages.control)}</p>
            </Callout>
            <div className="cluster">
              {(["accept", "decline"] as const).map((answer) => (
                <PostForm key={answer} intent={answer} hidden={{ id }}>
                  <button type="submit" className={answer === "accept" ? "button button-primary" : "button"}>
                    {say(messages[answer])}
                  </button>
                </PostForm>
              ))}
              <p className="text-sm text-slate-600">
                {say(messages.expires, { time: minuteOf(invitation.expiresAt) })}
              </p>
            </div>
          </>
        ) : (
          <Callout tone="note">{say(messages[state])}</Callout>
        )}
      </div>
    </Page>
  );
}
