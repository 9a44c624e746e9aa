import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Card } from "#app/components/card.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { submit } from "#app/forms/submit.server.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import { RemovableList } from "../site-settings/removable-list.tsx";
import { SettingsPage, settingsWords } from "../site-settings/settings-page.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  siteCity: { zh: "门户的默认地区", en: "The portal's default city" },
  citySaved: { zh: "门户的默认地区已保存。", en: "The portal's default city was saved." },
  added: { zh: "地区已添加。", en: "The region was added." },
  siteCityLead: {
    zh: "访客没有自己的默认地区、也无法按 IP 定位时显示。",
    en: "Shown to a visitor who has none of their own and is not placed by IP address.",
  },
  region: { zh: "地区", en: "Region" },
  custom: { zh: "自定义地区", en: "Regions of your own" },
  customLead: {
    zh: "国家行政区划之外的地区，如开发区、新区。",
    en: "Those that the national list lacks, such as development zones.",
  },
  parent: { zh: "上级地区", en: "Region above it" },
  name: { zh: "名称", en: "Name" },
  add: { zh: "添加地区", en: "Add the region" },
});

export const meta = titled(settingsWords.regions);

export async function loader(
  args: LoaderFunctionArgs,
): Promise<TypedResponse<{ custom: { code: string; name: string }[]; siteCity: string }>> {
  const { services } = await guard(args);
  const custom = await services.call(api.regions.listCustom, {});
  const siteCity = await services.call(api.site.defaultCity, {});
  return json({
    custom: custom.map((region) => ({ code: region.code, name: regionLabel(region) })),
    siteCity: siteCity ? regionLabel(siteCity) : "",
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    siteCity: callIntent(context, api.site.saveDefaultCity, messages.citySaved),
    add: callIntent(context, api.regions.add, messages.added),
    remove: callIntent(context, api.regions.remove, settingsWords.removed),
  });
}

export default function Regions(): ReactElement {
  const t = useT();
  const { custom, siteCity } = useLoaderData<typeof loader>();
  return (
    <SettingsPage>
      <Card title={t(messages.siteCity)} lead={t(messages.siteCityLead)}>
        <PostForm intent="siteCity" className="max-w-xl">
          <RegionField name="siteCity" label={t(messages.region)} defaultValue={siteCity} isOptional />
          <button type="submit" className="button mt-3">
            {t(common.save)}
          </button>
        </PostForm>
      </Card>
      <Card title={t(messages.custom)} lead={t(messages.customLead)}>
        <RemovableList items={custom} />
        <PostForm key={custom.length} intent="add" className="max-w-xl space-y-3">
          <RegionField name="parent" label={t(messages.parent)} />
          <TextField name="name" label={t(messages.name)} />
          <button type="submit" className="button">
            {t(messages.add)}
          </button>
        </PostForm>
      </Card>
    </SettingsPage>
  );
}
