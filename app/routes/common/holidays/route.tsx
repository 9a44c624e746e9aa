import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { Card } from "#app/components/card.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { TextArea } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { submit } from "#app/forms/submit.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { SettingsPage, settingsWords } from "../site-settings/settings-page.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  years: { zh: "各年度的节假日安排", en: "Holidays by year" },
  lead: {
    zh: "办理期限、补正期限和招标文件的期限都按此计算工作日。已经定下的期限不随之改变。",
    en: "Deadlines and a tender's periods count working days by these. A deadline that is already set does not move.",
  },
  library: { zh: "系统自带", en: "Built in" },
  entered: { zh: "已录入", en: "Entered" },
  missing: { zh: "尚未录入，暂按周一至周五计算", en: "Not entered, so Monday to Friday count" },
  enter: { zh: "录入 {year} 年", en: "Enter {year}" },
  enterLead: { zh: "请照国务院办公厅的通知填写。", en: "Copy them from the State Council's notice." },
  daysOff: { zh: "放假日期", en: "Days off" },
  daysOffHint: { zh: "每行一个假期，如“10月1日至7日”。", en: "One holiday a line, such as 10-01 ~ 10-07." },
  workdays: { zh: "调休上班的周末", en: "Weekend days that are worked" },
  workdaysHint: { zh: "每行一天，如“10月10日”。", en: "One day a line, such as 10-10." },
  remove: { zh: "删除录入的 {year} 年安排", en: "Remove what was entered for {year}" },
});

export const meta = titled(settingsWords.holidays);

export async function loader(
  args: LoaderFunctionArgs,
): Promise<TypedResponse<OutputOf<typeof api.workingDays.listYears>>> {
  const { services } = await guard(args);
  return json(await services.call(api.workingDays.listYears, {}));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const here = context.url.pathname + context.url.search;
  return submit(context, {
    save: callIntent(context, api.workingDays.saveYear, settingsWords.saved, here),
    remove: callIntent(context, api.workingDays.removeYear, settingsWords.removed, here),
  });
}

export default function Holidays(): ReactElement {
  const t = useT();
  const years = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  const shown =
    years.find(({ year }) => String(year) === search.get("year")) ?? years.find(({ source }) => source !== "library");
  return (
    <SettingsPage>
      <Card title={t(messages.years)} lead={t(messages.lead)}>
        <ul className="space-y-1.5">
          {years.map(({ year, source }) => (
            <li key={year}>
              <Link to={`?year=${year}`} className="link mr-3">
                {year}
              </Link>
              <Badge tone={source === "missing" ? "fault" : "brand"}>{t(messages[source])}</Badge>
            </li>
          ))}
        </ul>
      </Card>
      {shown && (
        <Card key={shown.year + shown.source} title={t(messages.enter, shown)} lead={t(messages.enterLead)}>
          <PostForm intent="save" hidden={{ year: shown.year }} className="max-w-xl space-y-3">
            <TextArea
              name="daysOff"
              label={t(messages.daysOff)}
              hint={t(messages.daysOffHint)}
              defaultValue={shown.daysOff}
              rows={7}
            />
            <TextArea
              name="workdays"
              label={t(messages.workdays)}
              hint={t(messages.workdaysHint)}
              defaultValue={shown.workdays}
              rows={5}
            />
            <button type="submit" className="button button-primary">
              {t(common.save)}
            </button>
          </PostForm>
          {shown.source === "entered" && (
            <PostForm intent="remove" hidden={{ year: shown.year }} className="mt-3">
              <button type="submit" className="button button-small">
                {t(messages.remove, shown)}
              </button>
            </PostForm>
          )}
        </Card>
      )}
    </SettingsPage>
  );
}
