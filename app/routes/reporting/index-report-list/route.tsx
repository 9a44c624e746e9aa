import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { countLinkOf } from "#app/components/fairness-index/count-link.ts";
import { IndexFilters } from "#app/components/fairness-index/index-filters.tsx";
import { IndexPicture } from "#app/components/fairness-index/index-picture.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { indexReportLink } from "#contract/reporting/fairness-index/values.ts";
import { MakeDialog, type Making } from "./make-dialog.tsx";
import { messages } from "./messages.ts";
import { ReportList } from "./report-list.tsx";
import { makingOf, type Pane, paneOf } from "./view.server.ts";
import { WeightsForm } from "./weights-form.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(indexWords.reports);

type Data = { pane: Pane; making: Making | null; maySetWeights: boolean };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  return json({
    pane: await paneOf(context),
    making: context.url.searchParams.get("dialog") === "make" ? await makingOf(context) : null,
    maySetWeights: context.profile.isRoot,
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  return submit(context, {
    make: intent(api.indexReports.create.input, async (asked) => {
      const { id } = await services.call(api.indexReports.create, asked);
      return redirectWithMessage(context, indexReportLink(id), t(messages.made));
    }),
    weights: intent(api.fairnessIndex.setWeights.input.extend({ overwrite: ticked }), async (weights) => {
      await services.call(api.fairnessIndex.setWeights, weights);
      return redirectWithMessage(context, "/idxReports?tab=weights", t(messages.weightsSaved));
    }),
  });
}

export default function IndexReports(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { pane, making, maySetWeights } = useLoaderData<Data>();
  const tabs = (["reports", "standing", "weights"] as const)
    .filter((tab) => tab !== "weights" || maySetWeights)
    .map((tab) => ({
      to: tab === "reports" ? "/idxReports" : `/idxReports?tab=${tab}`,
      label: t(messages[tab]),
      isCurrent: tab === pane.tab,
    }));
  const actions = (
    <>
      <Link to="/fairnessIndex" className="button">
        {t(messages.publicPage)}
      </Link>
      <Link to={address({ dialog: "make" })} preventScrollReset className="button button-primary">
        <Icon name="plus" />
        {t(messages.make)}
      </Link>
    </>
  );
  return (
    <Page title={t(indexWords.reports)} lead={t(indexWords.unofficial)} actions={actions}>
      <Tabs label={t(messages.parts)} tabs={tabs} />
      {pane.tab === "reports" && <ReportList {...pane} />}
      {pane.tab === "standing" && (
        <>
          <IndexFilters {...pane} path={pane.index.path} period={pane.index.period} keep={{ tab: pane.tab }} />
          <IndexPicture
            {...pane}
            linkTo={({ code }) => address({ region: code })}
            countLink={countLinkOf(pane.index)}
          />
        </>
      )}
      {pane.tab === "weights" && <WeightsForm {...pane} />}
      {making && <MakeDialog {...making} />}
    </Page>
  );
}
