import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Export } from "#contract/reporting/reports/values.ts";
import { CaseList } from "./case-list.tsx";
import { messages } from "./messages.ts";
import { ReportDialogs } from "./report-dialogs.tsx";
import { ReportEditor } from "./report-editor.tsx";
import { ReportLine } from "./report-line.tsx";
import { ReportText } from "./report-text.tsx";
import { signedAddress } from "./signed-address.server.ts";
import { caseAnchor, TABS, type View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const detailQuery = z.object({ tab: z.enum(TABS).default("text"), pageNum: paging.pageNum });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const { services, url, jar } = context;
  const id = subjectOf(context);
  const { tab, pageNum } = queryOf(context, detailQuery).query;
  const list = tab === "saved" ? api.reports.savedCases : tab === "drafted" && api.reports.draftedCases;
  const linkTo = async (what: Export): Promise<string> =>
    `${jar.isSecure ? "https" : "http"}://${url.host}${await signedAddress(context, what)}`;
  return json({
    report: await services.call(api.reports.get, { id }),
    tab,
    cases: { ...(list ? await services.call(list, { id, pageNum }) : { records: [], total: 0 }), pageNum },
    links:
      url.searchParams.get("dialog") === "share"
        ? { pdf: await linkTo("pdf"), docx: await linkTo("docx"), cases: await linkTo("cases") }
        : null,
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, url, t } = context;
  const { reports } = api;
  const toText = addressWith(url, { dialog: undefined, tab: undefined, pageNum: undefined });
  const toCase = (id: string): string => addressWith(url, { case: undefined }, caseAnchor(id));
  return submit(context, {
    edit: intent(reports.edit.input.extend({ overwrite: ticked }), async (edit) => {
      await services.call(reports.edit, edit);
      return redirectWithMessage(context, toText, t(messages.wasSaved));
    }),
    editCase: intent(reports.editCase.input.extend({ overwrite: ticked }), async (edit) => {
      await services.call(reports.editCase, edit);
      return redirect(toCase(edit.caseId));
    }),
    printCase: intent(reports.printCase.input.extend({ isPrinted: ticked }), async (choice) => {
      await services.call(reports.printCase, choice);
      return redirect(toCase(choice.caseId));
    }),
    refresh: callIntent(context, reports.refresh, messages.refreshed, toText),
    issue: callIntent(context, reports.issue, messages.issued, toText),
    remove: callIntent(context, reports.remove, messages.removed, "/reports"),
  });
}

export default function ReportDetail(): ReactElement {
  const t = useT();
  const address = useAddress();
  const view = useLoaderData<View>();
  const { report, tab } = view;
  const { id, issuedAt, isStale } = report;
  const tabs = TABS.filter((each) => each !== "edit" || !issuedAt).map((each) => ({
    to: address({ tab: each === "text" ? undefined : each, pageNum: undefined }),
    label: t(messages[each]),
    isCurrent: each === tab,
  }));
  const actions = (
    <>
      <a href={`/download/report?id=${id}&export=pdf`} className={issuedAt ? "button button-primary" : "button"}>
        <Icon name="download" />
        {t(messages.pdf)}
      </a>
      <a href={`/download/report?id=${id}&export=docx`} className="button">
        <Icon name="download" />
        {t(messages.docx)}
      </a>
      {!issuedAt && !isStale && (
        <Link to={address({ dialog: "issue" })} preventScrollReset className="button button-primary">
          {t(messages.issue)}
        </Link>
      )}
    </>
  );
  return (
    <Page
      title={report.title}
      back={{ to: "/reports", label: t(messages.back) }}
      lead={<ReportLine report={report} />}
      actions={actions}
    >
      {isStale && (
        <Callout tone="fault" className="mb-4">
          <PostForm intent="refresh" hidden={{ id }}>
            {t(messages.stale)}{" "}
            <button type="submit" className="link font-bold">
              {t(messages.refresh)}
            </button>
          </PostForm>
        </Callout>
      )}
      <div className="print:hidden">
        <Tabs label={t(messages.parts)} tabs={tabs} />
      </div>
      {tab === "text" && <ReportText report={report} />}
      {tab === "edit" && <ReportEditor report={report} />}
      {(tab === "saved" || tab === "drafted") && <CaseList {...view} kind={tab} />}
      <ReportDialogs {...view} />
    </Page>
  );
}
