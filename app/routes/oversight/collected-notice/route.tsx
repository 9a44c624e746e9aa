import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Table } from "#app/components/table.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { NoticeVersion } from "#contract/oversight/collecting/endpoints.ts";
import { NOTICES_LINK } from "#contract/oversight/collecting/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { noticeWords } from "../collected-notices/messages.ts";
import { type NoticeRow, NoticeState, TakeBack } from "../collected-notices/notice-parts.tsx";
import { messages } from "../collecting/messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(noticeWords.noticeTitle);

type View = NoticeRow & { versions: NoticeVersion[]; canTakeBack: boolean };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const found = await context.services.call(api.collecting.notice, { id: subjectOf(context) });
  return json({ ...found, problem: found.problem && wordNotice(found.problem, context.language) });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  return submit(context, {
    takeBack: callIntent(context, api.collecting.takeBack, noticeWords.takenBack, addressWith(context.url, {})),
  });
}

export default function CollectedNotice(): ReactElement {
  const t = useT();
  const view = useLoaderData<typeof loader>();
  const { title, unitName, columnName, number, issuedOn, address, checkedAt, excerpt, versions } = view;
  const facts = [
    { name: t(noticeWords.state), value: <NoticeState row={view} /> },
    {
      name: t(noticeWords.address),
      value: (
        <a href={address} rel="noreferrer" className="link break-all">
          {address}
        </a>
      ),
    },
    { name: t(noticeWords.checkedAt), value: checkedAt && minuteOf(checkedAt) },
    { name: t(noticeWords.opening), value: excerpt },
  ];
  return (
    <Page
      title={title}
      lead={[unitName, columnName, number, issuedOn].filter(Boolean).join(" · ")}
      back={{ to: NOTICES_LINK, label: t(messages.notices) }}
      actions={view.canTakeBack && <TakeBack row={view} />}
    >
      <dl className="card space-y-2 p-5">
        {facts
          .filter(({ value }) => value)
          .map(({ name, value }) => (
            <div key={name} className="sm:flex">
              <dt className="w-32 shrink-0 text-slate-600">{name}</dt>
              <dd className="min-w-0">{value}</dd>
            </div>
          ))}
      </dl>
      {versions.length > 0 && <Versions versions={versions} />}
    </Page>
  );
}

function Versions({ versions }: Pick<View, "versions">): ReactElement {
  const t = useT();
  return (
    <ListSection id="versions" title={t(noticeWords.versions)}>
      <Table
        caption={t(noticeWords.fetchedAt)}
        rows={versions}
        columns={[
          { heading: t(noticeWords.fetchedAt), cell: ({ fetchedAt }) => minuteOf(fetchedAt) },
          {
            heading: t(noticeWords.attachments),
            cell: ({ attachments }) =>
              attachments.map(({ name, isMissing }) => (
                <p key={name}>
                  {name} {isMissing && <Badge tone="fault">{t(noticeWords.missing)}</Badge>}
                </p>
              )),
          },
          {
            heading: t(common.actions),
            cell: ({ id, documentId }) => (
              <div className="cluster">
                {documentId && (
                  <Link to={documentLink(documentId)} className="link">
                    {t(noticeWords.review)}
                  </Link>
                )}
                <a href={`/download/collected?id=${id}`} className="link">
                  {t(noticeWords.download)}
                </a>
              </div>
            ),
          },
        ]}
      />
    </ListSection>
  );
}
