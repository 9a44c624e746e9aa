import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { Card } from "#app/components/card.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { ShownValue, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { roleNames } from "#contract/common/people.ts";
import { powerNames } from "#contract/common/powers.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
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
  preferences: { zh: "常用设置", en: "Preferences" },
  city: { zh: "默认地区", en: "Default city" },
  cityLead: { zh: "门户首页首先显示的地区。", en: "The region that the portal shows you first. " },
  limitsLead: {
    zh: "比国家规定更严的期限、保证金和价格分要求。",
    en: "Periods, deposits and weights that are stricter than the national ones.",
  },
  lettersLead: {
    zh: "建议函由一人签发，还是经承办、审核、签发；以及本单位的函头和常用语。",
    en: "Whether one person or three sign off a letter, and your institution's letterhead and standing wording.",
  },
  setLetters: { zh: "设置建议函", en: "Set up letters" },
  setLimits: { zh: "设置限额", en: "Set the limits" },
  systemName: { zh: "本单位的系统名称", en: "Your institution's system title" },
  systemNameLead: {
    zh: "本单位用户登录后在页首看到的名称。留空则使用主题的名称。",
    en: "What your users see in the header once signed in. Left empty, it is the theme's.",
  },
});

export const meta = titled(settingsWords.title);

const settingsForm = api.site.saveUserConfig.input.extend({
  ...api.site.setSystemName.input.shape,
  shownName: z.string().default(""),
});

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
  const context = await guard(args);
  return submit(context, {
    save: intent(settingsForm, async (form) => {
      await context.services.call(api.site.saveUserConfig, form);
      if ((form.systemName ?? "") !== form.shownName) await context.services.call(api.site.setSystemName, form);
      return redirectWithMessage(context, context.url.pathname, context.t(settingsWords.saved));
    }),
  });
}

export default function GeneralSettings(): ReactElement {
  const t = useT();
  const { profile, defaultCity, model } = useLoaderData<typeof loader>();
  const facts = [
    [messages.name, profile.displayName],
    [messages.institution, profile.orgName],
    [
      messages.roles,
      profile.power ? t(powerNames[profile.power]) : profile.roles.map((role) => t(roleNames[role])).join(" · "),
    ],
    [messages.regions, profile.regions.map(regionLabel).join("、")],
    [messages.files, profile.power ? "" : t(profile.filePermission === 2 ? messages.allFiles : messages.ownFiles)],
  ] as const;
  return (
    <SettingsPage isRoot={profile.isRoot && profile.powers.includes("system")}>
      <Card title={t(messages.account)} lead={profile.auth && !profile.power ? t(messages.accountLead) : undefined}>
        <dl className="space-y-1.5">
          {facts.map(([term, value]) => (
            <div key={term.en} className="flex">
              <dt className="w-32 shrink-0 text-slate-600">{t(term)}</dt>
              <dd>{value || "—"}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card title={t(messages.preferences)}>
        <PostForm intent="save" className="max-w-xl space-y-4">
          <RegionField
            name="defaultCity"
            label={t(messages.city)}
            hint={t(messages.cityLead)}
            defaultValue={defaultCity}
            isOptional
          />
          {profile.powers.includes("system") && (
            <>
              <TextField
                name="systemName"
                label={t(messages.systemName)}
                hint={t(messages.systemNameLead)}
                defaultValue={profile.systemName ?? ""}
                isOptional
              />
              <ShownValue name="shownName" value={profile.systemName ?? ""} />
            </>
          )}
          <button type="submit" className="button">
            {t(common.save)}
          </button>
        </PostForm>
      </Card>
      {profile.roles.includes("administrator") && (
        <Card title={t(settingsWords.limits)} lead={t(messages.limitsLead)}>
          <Link to="/setSystem/limits" className="button">
            {t(messages.setLimits)}
          </Link>
        </Card>
      )}
      {profile.roles.includes("administrator") && (
        <Card title={t(settingsWords.letters)} lead={t(messages.lettersLead)}>
          <Link to="/setSystem/letters" className="button">
            {t(messages.setLetters)}
          </Link>
        </Card>
      )}
      <ModelCard status={model} />
    </SettingsPage>
  );
}
