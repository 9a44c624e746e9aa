import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { countLinkOf } from "#app/components/fairness-index/count-link.ts";
import { IndexPicture } from "#app/components/fairness-index/index-picture.tsx";
import { IndexReportText } from "#app/components/fairness-index/report-text.tsx";
import { indexReportStateNames, indexWords } from "#app/components/fairness-index/words.ts";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { publishedReportLink } from "#contract/reporting/fairness-index/values.ts";
import type { IndexReport } from "#contract/reporting/index-reports/endpoints.ts";
import { messages } from "./messages.ts";
import { ReportDialog, ReportEditor } from "./report-forms.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(indexWords.visual);

const TABS = ["visual", "text", "edit"] as const;
const detailQuery = z.object({ tab: z.enum(TABS).default("visual") });

type Data = { report: IndexReport; tab: (typeof TABS)[number] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const report = await context.services.call(api.indexReports.get, { id: subjectOf(context) });
  return json({ report, ...queryOf(context, detailQuery).query });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { indexReports } = api;
  const toText = addressWith(context.url, { dialog: undefined, basis: undefined, tab: "text" });
  return submit(context, {
    edit: intent(indexReports.edit.input.extend({ overwrite: ticked }), async (edit) => {
      await context.services.call(indexReports.edit, edit);
      return redirectWithMessage(context, toText, context.t(messages.saved));
    }),
    publish: callIntent(context, indexReports.publish, messages.published, toText),
    withdraw: callIntent(context, indexReports.withdraw, messages.withdrawn, toText),
    remove: callIntent(context, indexReports.remove, messages.removed, "/idxReports"),
  });
}

export default function IndexReportDetail(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { report, tab } = useLoaderData<Data>();
  const { id, title, state, publishedAt, basis, may } = report;
  const names = { ...indexWords, edit: messages.edit };
  const tabs = TABS.filter((each) => each !== "edit" || may.edit).map((each) => ({
    to: address({ tab: each }),
    label: t(names[each]),
    isCurrent: each === tab,
  }));
  const actions = (
    <>
      <a href={`/download/indexReport?id=${id}`} className="button">
        <Icon name="download" />
        {t(indexWords.pdf)}
      </a>
      {may.withdraw && (
        <Link to={address({ dialog: "withdraw" })} preventScrollReset className="button">
          {t(messages.withdraw)}
        </Link>
      )}
      {may.publish && tab !== "edit" && (
        <Link to={address({ dialog: "publish", basis })} preventScrollReset className="button button-primary">
          {t(messages.publish)}
        </Link>
      )}
    </>
  );
  return (
    <Page
      title={title}
      back={{ to: "/idxReports", label: t(messages.back) }}
      lead={<StateLine {...report} />}
      actions={actions}
    >
      <div className="print:hidden">
        <Tabs label={t(indexWords.views)} tabs={tabs} />
      </div>
      {tab === "visual" && (
        <IndexPicture {...report} countLink={state === "draft" ? countLinkOf(report.index) : undefined} />
      )}
      {tab === "text" && <IndexReportText {...report} signedAt={state === "published" ? publishedAt : null} />}
      {tab === "edit" && <ReportEditor {...report} />}
      <ReportDialog id={id} />
    </Page>
  );
}

function StateLine({ id, state, issuer, publishedAt, may }: IndexReport): ReactElement {
  const t = useT();
  return (
    <p>
      <Badge tone={state === "published" ? "strong" : "plain"}>{t(indexReportStateNames[state])}</Badge> {issuer} ·{" "}
      {publishedAt ? t(messages.frozen, { day: dayOf(publishedAt) }) : t(messages.live)}{" "}
      {state === "draft" && !may.publish && t(messages.whoPublishes)}
      {state === "published" && (
        <Link to={publishedReportLink(id)} className="link print:hidden">
          {t(messages.publicPage)}
        </Link>
      )}
    </p>
  );
}
