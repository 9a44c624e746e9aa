import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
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
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { IndexReport } from "#contract/endpoints/index-reports.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { publishedReportLink } from "#contract/values/fairness-index.ts";
import { messages } from "./messages.ts";
import { ReportDialog, ReportEditor } from "./report-forms.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(indexWords.visual);

const TABS = ["visual", "text", "edit"] as const;
const detailQuery = z.object({ tab: z.enum(TABS).default("visual") });

type Data = { report: IndexReport; tab: (typeof TABS)[number] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const report = await visit.services.call(api.indexReports.get, { id: subjectOf(visit) });
  return json({ report, ...queryOf(visit, detailQuery).query });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { indexReports } = api;
  const toText = addressWith(visit.url, { dialog: undefined, basis: undefined, tab: "text" });
  return submit(visit, {
    edit: intent(indexReports.edit.input.extend({ overwrite: ticked }), async (edit) => {
      await visit.services.call(indexReports.edit, edit);
      return redirectSaying(visit, toText, visit.say(messages.saved));
    }),
    publish: callIntent(visit, indexReports.publish, messages.published, toText),
    withdraw: callIntent(visit, indexReports.withdraw, messages.withdrawn, toText),
    remove: callIntent(visit, indexReports.remove, messages.removed, "/idxReports"),
  });
}

export default function IndexReportDetail(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { report, tab } = useLoaderData<Data>();
  const { id, title, state, publishedAt, basis, may } = report;
  const names = { ...indexWords, edit: messages.edit };
  const tabs = TABS.filter((each) => each !== "edit" || may.edit).map((each) => ({
    to: address({ tab: each }),
    label: say(names[each]),
    isCurrent: each === tab,
  }));
  const actions = (
    <>
      <a href={`/download/indexReport?id=${id}`} className="button">
        <Icon name="download" />
        {say(indexWords.pdf)}
      </a>
      {may.withdraw && (
        <Link to={address({ dialog: "withdraw" })} preventScrollReset className="button">
          {say(messages.withdraw)}
        </Link>
      )}
      {may.publish && tab !== "edit" && (
        <Link to={address({ dialog: "publish", basis })} preventScrollReset className="button button-primary">
          {say(messages.publish)}
        </Link>
      )}
    </>
  );
  return (
    <Page
      title={title}
      back={{ to: "/idxReports", label: say(messages.back) }}
      lead={<StateLine {...report} />}
      actions={actions}
    >
      <div className="print:hidden">
        <Tabs label={say(indexWords.views)} tabs={tabs} />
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
  const say = useSay();
  return (
    <p>
      <Badge tone={state === "published" ? "strong" : "plain"}>{say(indexReportStateNames[state])}</Badge> {issuer} ·{" "}
      {publishedAt ? say(messages.frozen, { day: dayOf(publishedAt) }) : say(messages.live)}{" "}
      {state === "draft" && !may.publish && say(messages.whoPublishes)}
      {state === "published" && (
        <Link to={publishedReportLink(id)} className="link print:hidden">
          {say(messages.publicPage)}
        </Link>
      )}
    </p>
  );
}
