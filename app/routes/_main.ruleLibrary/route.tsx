import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { Icon } from "#app/components/icon.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Exemption, LibraryRule, RejectedClause, SourceFinding } from "#contract/endpoints/rule-library.ts";
import { id, optional, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { EXEMPTIONS_LINK, RULE_EDITOR, RULE_LIBRARY } from "#contract/values/rule-library.ts";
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
  const visit = await guard(args);
  const { services } = visit;
  const { rules, exemptions, rejected, finding } = api.ruleLibrary;
  const shape = rejected.input
    .omit({ pageSize: true })
    .extend({ tab: z.enum(TABS).default("rules"), exempt: optional(id) });
  const { tab, exempt, pageNum, rule } = queryOf(visit, shape).query;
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
  const visit = await guard(args);
  const { services, say, url } = visit;
  const { switchRule, approveExemption, withdrawExemption } = api.ruleLibrary;
  const here = url.pathname + url.search;
  return submit(visit, {
    switch: intent(switchRule.input.extend({ isOn: ticked }), async (change) => {
      await services.call(switchRule, change);
      return redirectSaying(visit, here, say(change.isOn ? messages.isOn : messages.isOff));
    }),
    approve: callIntent(visit, approveExemption, messages.approved, EXEMPTIONS_LINK),
    withdraw: callIntent(visit, withdrawExemption, messages.wasWithdrawn, here),
  });
}

export default function RuleLibrary(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { list, pageNum, isOfOneRule, toExempt } = useLoaderData<Data>();
  const add = (
    <Link to={RULE_EDITOR} className="button button-primary">
      <Icon name="plus" />
      {say(messages.add)}
    </Link>
  );
  return (
    <Page title={say(messages.title)} lead={say(messages.lead)} actions={add}>
      <Tabs
        label={say(messages.parts)}
        tabs={TABS.map((tab) => ({
          to: `${RULE_LIBRARY}?tab=${tab}`,
          label: say(tabNames[tab]),
          isCurrent: tab === list.tab,
        }))}
      />
      <ListSection id="library" title={say(tabNames[list.tab])}>
        {isOfOneRule && (
          <p className="mb-3 text-sm">
            {say(messages.ofOneRule)}{" "}
            <Link to={address({ rule: undefined, pageNum: undefined })} className="link underline">
              {say(messages.ofAllRules)}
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
