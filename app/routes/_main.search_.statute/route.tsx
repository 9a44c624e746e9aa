import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { titled, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { statuteLink } from "#contract/values/library.ts";
import { StateBadge } from "../_main.search/state-badge.tsx";
import { messages } from "./messages.ts";
import { Standing } from "./standing.tsx";
import { StatuteText } from "./statute-text.tsx";
import type { View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const LIST = "/search?tab=statutes";

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const visit = await guard(args);
  const statute = await visit.services.call(api.statutes.get, { id: subjectOf(visit) });
  const problems = statute.problems.map((problem) => wordNotice(problem, visit.language));
  return json({ ...statute, problems, canManage: visit.profile.isRoot });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { services, say } = visit;
  return submit(visit, {
    setState: intent(api.statutes.setState.input, async (change) => {
      await services.call(api.statutes.setState, change);
      return redirectSaying(visit, statuteLink(change.id), say(messages.marked));
    }),
    remove: intent(api.statutes.remove.input, async (statute) => {
      await services.call(api.statutes.remove, statute);
      return redirectSaying(visit, LIST, say(messages.removed));
    }),
  });
}

export default function StatutePage(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const [search] = useSearchParams();
  const view = useLoaderData<View>();
  const { id, title, number, state, articles, canManage } = view;
  const hasText = articles.length > 0;
  const isCurrent = state === "current";
  const record = (
    <div className="cluster">
      <StateBadge state={state} />
      {number && <span>{number}</span>}
      {hasText && <span>{say(messages.articles, { count: articles.length })}</span>}
      <span>{say(messages.importedOn, { day: dayOf(view.createdAt) })}</span>
      <a href={`/download/statute?id=${id}`} className="link print:hidden">
        {say(reviewWords.downloadOriginal)}
      </a>
    </div>
  );
  const actions = (
    <>
      {hasText && (
        <PostForm intent="setState" hidden={{ id, state: isCurrent ? "superseded" : "current" }}>
          <button type="submit" className="button">
            {say(isCurrent ? messages.markSuperseded : messages.markCurrent)}
          </button>
        </PostForm>
      )}
      <Link to={address({ dialog: "remove" })} preventScrollReset className="button">
        {say(messages.remove)}
      </Link>
    </>
  );
  return (
    <Page title={title} back={{ to: LIST, label: say(messages.back) }} lead={record} actions={canManage && actions}>
      <Standing {...view} />
      {hasText && <StatuteText articles={articles} />}
      {canManage && search.get("dialog") === "remove" && (
        <ConfirmDialog
          title={say(messages.removeTitle)}
          intent="remove"
          hidden={{ id }}
          action={say(messages.remove)}
          closeTo={address({ dialog: undefined })}
        >
          <p className="font-medium">{title}</p>
          <p>{say(messages.removeWarning)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
