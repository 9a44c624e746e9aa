import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Card } from "#app/components/card.tsx";
import { common, titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { submit } from "#app/forms/submit.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";
import { regionLabel } from "#contract/values/regions.ts";
import { catalogue } from "#contract/values/wording.ts";
import { RemovableList } from "../_main.setSystem/removable-list.tsx";
import { SettingsPage, settingsWords } from "../_main.setSystem/settings-page.tsx";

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
  const visit = await guard(args);
  return submit(visit, {
    siteCity: callIntent(visit, api.site.saveDefaultCity, messages.citySaved),
    add: callIntent(visit, api.regions.add, messages.added),
    remove: callIntent(visit, api.regions.remove, settingsWords.removed),
  });
}

export default function Regions(): ReactElement {
  const say = useSay();
  const { custom, siteCity } = useLoaderData<typeof loader>();
  return (
    <SettingsPage>
      <Card title={say(messages.siteCity)} lead={say(messages.siteCityLead)}>
        <PostForm intent="siteCity" className="max-w-xl">
          <RegionField name="siteCity" label={say(messages.region)} defaultValue={siteCity} isOptional />
          <button type="submit" className="button mt-3">
            {say(common.save)}
          </button>
        </PostForm>
      </Card>
      <Card title={say(messages.custom)} lead={say(messages.customLead)}>
        <RemovableList items={custom} />
        <PostForm key={custom.length} intent="add" className="max-w-xl space-y-3">
          <RegionField name="parent" label={say(messages.parent)} />
          <TextField name="name" label={say(messages.name)} />
          <button type="submit" className="button">
            {say(messages.add)}
          </button>
        </PostForm>
      </Card>
    </SettingsPage>
  );
}
