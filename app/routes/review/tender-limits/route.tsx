import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { settingsWords } from "#app/routes/common/site-settings/settings-page.tsx";
import { LIMIT_RANGES, LOCAL_LIMITS, type LocalLimit } from "#contract/common/tender.ts";
import { catalogue } from "#contract/common/wording.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { LimitsInForce } from "#contract/review/documents/tender-endpoints.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  lead: {
    zh: "本地规定比国家规定更严的，在此填写，适用于本单位及各下级单位此后分析的文件。留空则沿用上级或国家的限额。",
    en: "Enter a limit where your local rules are stricter. It binds what your institution and those beneath it analyse from now on. Left empty, the limit from above applies.",
  },
  national: { zh: "国家规定：{value}", en: "National: {value}" },
  noNational: { zh: "国家未作规定", en: "There is no national limit" },
  inherited: { zh: "上级单位已设为 {value}", en: "An institution above has set {value}" },
  bidDays: { zh: "招标文件发出至截止，至少（日）", en: "From a tender's issue to its deadline, at least (days)" },
  offerDays: {
    zh: "文件提供期，至少（政府采购为工作日）",
    en: "Documents on offer, at least (days; working days in procurement)",
  },
  bidDepositPercent: { zh: "投标保证金占预算，至多（%）", en: "Bid deposit, at most (% of the budget)" },
  bidDepositYuan: { zh: "投标保证金金额，至多（元）", en: "Bid deposit, at most (yuan)" },
  performanceDepositPercent: {
    zh: "履约保证金占合同金额，至多（%）",
    en: "Performance deposit, at most (% of the contract)",
  },
  goodsPricePercent: { zh: "货物项目价格分权重，至少（%）", en: "The price's weight for goods, at least (%)" },
  servicesPricePercent: { zh: "服务项目价格分权重，至少（%）", en: "The price's weight for services, at least (%)" },
  smallFirmsPercent: {
    zh: "货物、服务的小微企业扣除，至少（%）",
    en: "Small firms' deduction on goods and services, at least (%)",
  },
});

export const meta = titled(settingsWords.limits);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<LimitsInForce>> {
  const { services } = await guard(args);
  return json(await services.call(api.tenders.limits, {}));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    save: intent(api.tenders.setLimits.input.extend({ overwrite: ticked }), async (limits) => {
      await context.services.call(api.tenders.setLimits, limits);
      return redirectWithMessage(context, context.url.pathname, context.t(settingsWords.saved));
    }),
  });
}

export default function LocalLimits(): ReactElement {
  const t = useT();
  const { own, inherited, version } = useLoaderData<typeof loader>();
  function hintOn(limit: LocalLimit): string {
    const [above, { national }] = [inherited[limit], LIMIT_RANGES[limit]];
    if (above !== undefined) return t(messages.inherited, { value: above });
    return Number.isFinite(national) ? t(messages.national, { value: national }) : t(messages.noNational);
  }
  return (
    <Page
      title={t(settingsWords.limits)}
      lead={t(messages.lead)}
      back={{ to: "/setSystem", label: t(settingsWords.title) }}
    >
      <PostForm intent="save" className="card max-w-4xl p-5">
        <SeenVersion version={version} />
        <div className="grid gap-4 sm:grid-cols-2">
          {LOCAL_LIMITS.map((limit) => (
            <TextField
              key={limit}
              name={limit}
              label={t(messages[limit])}
              hint={hintOn(limit)}
              defaultValue={own[limit] ?? ""}
              inputMode="decimal"
            />
          ))}
        </div>
        <button type="submit" className="button button-primary mt-4">
          {t(common.save)}
        </button>
      </PostForm>
    </Page>
  );
}
