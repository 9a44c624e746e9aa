import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { FictionBadge } from "#app/components/case-words.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { categoryNames } from "#contract/common/findings.ts";
import { api } from "#contract/index.ts";
import type { LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { findingLink } from "#contract/review/documents/values.ts";
import { CaseBody, Entry } from "./case-body.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const LIST = "/search?tab=cases";

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<LibraryCase>> {
  const context = await guard(args);
  return json(await context.services.call(api.cases.get, { id: subjectOf(context) }));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    remove: intent(api.cases.remove.input, async (saved) => {
      await context.services.call(api.cases.remove, saved);
      return redirectWithMessage(context, LIST, context.t(messages.removed));
    }),
  });
}

export default function Case(): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const shown = useLoaderData<LibraryCase>();
  const { id, title, source } = shown;
  const badges = (
    <div className="cluster">
      <FictionBadge of={shown} />
      <RiskBadge risk={shown.risk} />
      <Badge>{t(categoryNames[shown.standard.category])}</Badge>
      {source && <span>{t(messages.savedBy, { name: source.savedBy, time: minuteOf(source.savedAt) })}</span>}
    </div>
  );
  const toRemove = (
    <Link to={address({ dialog: "remove" })} preventScrollReset className="button">
      {t(messages.remove)}
    </Link>
  );
  return (
    <Page
      title={title}
      back={{ to: LIST, label: t(messages.back) }}
      lead={badges}
      actions={source?.canRemove && toRemove}
    >
      <div className="card max-w-4xl px-5 pb-5 pt-2 leading-relaxed">
        <CaseBody {...shown}>
          {source && (
            <Entry term={t(messages.source)}>
              <Link to={findingLink(source, source.findingId)} className="link">
                {[source.title, source.number, source.location].filter(Boolean).join(" ")}
              </Link>
            </Entry>
          )}
        </CaseBody>
        {!source && (
          <Callout tone="note" className="mt-4 text-sm">
            {t(messages.teachingNote)}
          </Callout>
        )}
      </div>
      {source?.canRemove && search.get("dialog") === "remove" && (
        <ConfirmDialog
          title={t(messages.remove)}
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
