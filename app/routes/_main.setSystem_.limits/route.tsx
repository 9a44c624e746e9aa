import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { common, titled, useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { LimitsInForce } from "#contract/endpoints/tenders.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { LIMIT_RANGES, LOCAL_LIMITS, type LocalLimit } from "#contract/values/tender.ts";
import { catalogue } from "#contract/values/wording.ts";
import { settingsWords } from "../_main.setSystem/settings-page.tsx";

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
  const visit = await guard(args);
  return submit(visit, {
    save: intent(api.tenders.setLimits.input.extend({ overwrite: ticked }), async (limits) => {
      await visit.services.call(api.tenders.setLimits, limits);
      return redirectSaying(visit, visit.url.pathname, visit.say(settingsWords.saved));
    }),
  });
}

export default function LocalLimits(): ReactElement {
  const say = useSay();
  const { own, inherited, version } = useLoaderData<typeof loader>();
  function hintOn(limit: LocalLimit): string {
    const [above, { national }] = [inherited[limit], LIMIT_RANGES[limit]];
    if (above !== undefined) return say(messages.inherited, { value: above });
    return Number.isFinite(national) ? say(messages.national, { value: national }) : say(messages.noNational);
  }
  return (
    <Page
      title={say(settingsWords.limits)}
      lead={say(messages.lead)}
      back={{ to: "/setSystem", label: say(settingsWords.title) }}
    >
      <PostForm intent="save" className="card max-w-4xl p-5">
        <SeenVersion version={version} />
        <div className="grid gap-4 sm:grid-cols-2">
          {LOCAL_LIMITS.map((limit) => (
            <TextField
              key={limit}
              name={limit}
              label={say(messages[limit])}
              hint={hintOn(limit)}
              defaultValue={own[limit] ?? ""}
              inputMode="decimal"
            />
          ))}
        </div>
        <button type="submit" className="button button-primary mt-4">
          {say(common.save)}
        </button>
      </PostForm>
    </Page>
  );
}
