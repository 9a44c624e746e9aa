import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { statuteLink } from "#contract/common/statutes/values.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { StateBadge } from "../library-search/state-badge.tsx";
import { ImportState } from "./import-state.tsx";
import { messages } from "./messages.ts";
import { StatuteText } from "./statute-text.tsx";
import type { View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const LIST = "/search?tab=statutes";

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const statute = await context.services.call(api.statutes.get, { id: subjectOf(context) });
  const problems = statute.problems.map((problem) => wordNotice(problem, context.language));
  return json({ ...statute, problems, canManage: context.profile.isRoot });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  return submit(context, {
    setState: intent(api.statutes.setState.input, async (change) => {
      await services.call(api.statutes.setState, change);
      return redirectWithMessage(context, statuteLink(change.id), t(messages.marked));
    }),
    remove: intent(api.statutes.remove.input, async (statute) => {
      await services.call(api.statutes.remove, statute);
      return redirectWithMessage(context, LIST, t(messages.removed));
    }),
  });
}

export default function StatutePage(): ReactElement {
  const t = useT();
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
      {hasText && <span>{t(messages.articles, { count: articles.length })}</span>}
      <span>{t(messages.importedOn, { day: dayOf(view.createdAt) })}</span>
      <a href={`/download/statute?id=${id}`} className="link print:hidden">
        {t(reviewWords.downloadOriginal)}
      </a>
    </div>
  );
  const actions = (
    <>
      {hasText && (
        <PostForm intent="setState" hidden={{ id, state: isCurrent ? "superseded" : "current" }}>
          <button type="submit" className="button">
            {t(isCurrent ? messages.markSuperseded : messages.markCurrent)}
          </button>
        </PostForm>
      )}
      <Link to={address({ dialog: "remove" })} preventScrollReset className="button">
        {t(messages.remove)}
      </Link>
    </>
  );
  return (
    <Page title={title} back={{ to: LIST, label: t(messages.back) }} lead={record} actions={canManage && actions}>
      <ImportState {...view} />
      {hasText && <StatuteText articles={articles} />}
      {canManage && search.get("dialog") === "remove" && (
        <ConfirmDialog
          title={t(messages.removeTitle)}
          intent="remove"
          hidden={{ id }}
          action={t(messages.remove)}
          closeTo={address({ dialog: undefined })}
        >
          <p className="font-medium">{title}</p>
          <p>{t(messages.removeWarning)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
