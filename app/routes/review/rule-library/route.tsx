import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { id, optional, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Exemption, LibraryRule, RejectedClause, SourceFinding } from "#contract/review/rule-library/endpoints.ts";
import { EXEMPTIONS_LINK, RULE_EDITOR, RULE_LIBRARY } from "#contract/review/rule-library/values.ts";
import { ExemptionDialog, ExemptionTable, RejectedTable } from "./exemptions.tsx";
import { messages, tabNames } from "./messages.ts";
import { RuleTable } from "./rule-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const TABS = ["rules", "exemptions", "rejected"] as const;

type List = { total: number } & (
  | { tab: "rules"; records: LibraryRule[] }
  | { tab: "exemptions"; records: Exemption[] }
  | { tab: "rejected"; records: RejectedClause[] }
);
type Data = { list: List; pageNum: number; isOfOneRule: boolean; toExempt: SourceFinding | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services } = context;
  const { rules, exemptions, rejected, finding } = api.ruleLibrary;
  const shape = rejected.input
    .omit({ pageSize: true })
    .extend({ tab: z.enum(TABS).default("rules"), exempt: optional(id) });
  const { tab, exempt, pageNum, rule } = queryOf(context, shape).query;
  const list: List =
    tab === "rules"
      ? { tab, ...(await services.call(rules, { pageNum })) }
      : tab === "exemptions"
        ? { tab, ...(await services.call(exemptions, { pageNum })) }
        : { tab, ...(await services.call(rejected, { pageNum, rule })) };
  const toExempt = exempt ? await services.call(finding, { id: exempt }) : null;
  return json({ list, pageNum, isOfOneRule: tab === "rejected" && rule !== undefined, toExempt });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, t, url } = context;
  const { switchRule, approveExemption, withdrawExemption } = api.ruleLibrary;
  const here = url.pathname + url.search;
  return submit(context, {
    switch: intent(switchRule.input.extend({ isOn: ticked }), async (change) => {
      await services.call(switchRule, change);
      return redirectWithMessage(context, here, t(change.isOn ? messages.isOn : messages.isOff));
    }),
    approve: callIntent(context, approveExemption, messages.approved, EXEMPTIONS_LINK),
    withdraw: callIntent(context, withdrawExemption, messages.wasWithdrawn, here),
  });
}

export default function RuleLibrary(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { list, pageNum, isOfOneRule, toExempt } = useLoaderData<Data>();
  const add = (
    <Link to={RULE_EDITOR} className="button button-primary">
      <Icon name="plus" />
      {t(messages.add)}
    </Link>
  );
  return (
    <Page title={t(messages.title)} lead={t(messages.lead)} actions={add}>
      <Tabs
        label={t(messages.parts)}
        tabs={TABS.map((tab) => ({
          to: `${RULE_LIBRARY}?tab=${tab}`,
          label: t(tabNames[tab]),
          isCurrent: tab === list.tab,
        }))}
      />
      <ListSection id="library" title={t(tabNames[list.tab])}>
        {isOfOneRule && (
          <p className="mb-3 text-sm">
            {t(messages.ofOneRule)}{" "}
            <Link to={address({ rule: undefined, pageNum: undefined })} className="link underline">
              {t(messages.ofAllRules)}
            </Link>
          </p>
        )}
        {list.tab === "rules" && <RuleTable rules={list.records} />}
        {list.tab === "exemptions" && <ExemptionTable exemptions={list.records} />}
        {list.tab === "rejected" && <RejectedTable clauses={list.records} />}
        <Paging list="library" total={list.total} pageNum={pageNum} />
      </ListSection>
      {toExempt && <ExemptionDialog finding={toExempt} />}
    </Page>
  );
}
