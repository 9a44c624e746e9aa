import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { Card } from "#app/components/card.tsx";
import { common, titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { submit } from "#app/forms/submit.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { roleNames } from "#contract/values/people.ts";
import { regionLabel } from "#contract/values/regions.ts";
import { catalogue } from "#contract/values/wording.ts";
import { ModelCard, type WordedStatus } from "./model-card.tsx";
import { SettingsPage, settingsWords } from "./settings-page.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  account: { zh: "我的账号", en: "Your account" },
  accountLead: { zh: "如需更改，请联系本单位管理员。", en: "Your institution's administrator can change these." },
  name: { zh: "姓名", en: "Name" },
  institution: { zh: "单位", en: "Institution" },
  roles: { zh: "角色", en: "Roles" },
  regions: { zh: "所辖地区", en: "Regions" },
  files: { zh: "可查看的文件", en: "Files you see" },
  ownFiles: { zh: "本人上传和分配给本人的", en: "Your own, and those assigned to you" },
  allFiles: { zh: "本单位的全部文件", en: "All of your institution's" },
  city: { zh: "默认地区", en: "Default city" },
  cityLead: { zh: "门户首页首先显示的地区。", en: "The region that the portal shows you first." },
  cityLabel: { zh: "地区", en: "Region" },
  systemName: { zh: "本单位的系统名称", en: "Your institution's system title" },
  systemNameLead: {
    zh: "本单位用户登录后在页首看到的名称。留空则使用主题的名称。",
    en: "What your users see in the header once signed in. Left empty, it is the theme's.",
  },
  systemNameLabel: { zh: "系统名称", en: "System title" },
});

export const meta = titled(settingsWords.title);

export async function loader(
  args: LoaderFunctionArgs,
): Promise<TypedResponse<{ profile: Profile; defaultCity: string; model: WordedStatus | null }>> {
  const { profile, services, language } = await guard(args);
  const { defaultCity } = await services.call(api.site.userConfig, {});
  const status = profile.model && (await services.call(api.deepAnalysis.modelStatus, {}));
  const model = status && { ...status, problem: status.problem && wordNotice(status.problem, language) };
  return json({ profile, defaultCity: defaultCity ? regionLabel(defaultCity) : "", model });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  return submit(visit, {
    city: callIntent(visit, api.site.saveUserConfig, settingsWords.saved),
    systemName: callIntent(visit, api.site.setSystemName, settingsWords.saved),
  });
}

export default function GeneralSettings(): ReactElement {
  const say = useSay();
  const { profile, defaultCity, model } = useLoaderData<typeof loader>();
  const facts = [
    [messages.name, profile.displayName],
    [messages.institution, profile.orgName],
    [messages.roles, profile.roles.map((role) => say(roleNames[role])).join(" · ")],
    [messages.regions, profile.regions.map(regionLabel).join("、")],
    [messages.files, say(profile.filePermission === 2 ? messages.allFiles : messages.ownFiles)],
  ] as const;
  const save = (
    <button type="submit" className="button mt-3">
      {say(common.save)}
    </button>
  );
  return (
    <SettingsPage isRoot={profile.isRoot}>
      <Card title={say(messages.account)} lead={profile.auth ? say(messages.accountLead) : undefined}>
        <dl className="space-y-1.5">
          {facts.map(([term, value]) => (
            <div key={term.en} className="flex">
              <dt className="w-32 shrink-0 text-slate-600">{say(term)}</dt>
              <dd>{value || "—"}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card title={say(messages.city)} lead={say(messages.cityLead)}>
        <PostForm intent="city" className="max-w-xl">
          <RegionField name="defaultCity" label={say(messages.cityLabel)} defaultValue={defaultCity} isOptional />
          {save}
        </PostForm>
      </Card>
      {profile.roles.includes("administrator") && (
        <Card title={say(messages.systemName)} lead={say(messages.systemNameLead)}>
          <PostForm intent="systemName" className="max-w-xl">
            <TextField
              name="systemName"
              label={say(messages.systemNameLabel)}
              defaultValue={profile.systemName ?? ""}
              isOptional
            />
            {save}
          </PostForm>
        </Card>
      )}
      <ModelCard status={model} />
    </SettingsPage>
  );
}
