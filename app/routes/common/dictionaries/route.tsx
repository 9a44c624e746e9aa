import { readFile, stat } from "node:fs/promises";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Card } from "#app/components/card.tsx";
import { contactWords } from "#app/components/contact-words.ts";
import { Picture } from "#app/components/picture.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, invalid, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { problemResponse } from "#app/request/problem.server.ts";
import { MAX_CONTACT_PICTURE_KILOBYTES, pictureType } from "#contract/common/files/pictures.ts";
import { generalNotices } from "#contract/common/notices.ts";
import type { DictionaryEntry } from "#contract/common/site-settings/endpoints.ts";
import { siteNotices } from "#contract/common/site-settings/notices.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import { RemovableList } from "../site-settings/removable-list.tsx";
import { SettingsPage, settingsWords } from "../site-settings/settings-page.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  contact: { zh: "客服信息", en: "Contact details" },
  contactLead: { zh: "任何访客都可在“联系客服”页看到。", en: "Any visitor can see these on the contact page." },
  telephoneSaved: { zh: "客服电话已保存。", en: "The telephone number was saved." },
  pictureSaved: { zh: "二维码已保存。", en: "The QR code was saved." },
  typeAdded: { zh: "反馈类型已添加。", en: "The topic was added." },
  which: { zh: "二维码类型", en: "Which QR code" },
  picture: { zh: "图片", en: "Picture" },
  pictureHint: { zh: "不超过 {kilobytes} KB。", en: "Up to {kilobytes} KB." },
  upload: { zh: "上传二维码", en: "Upload the QR code" },
  types: { zh: "反馈类型", en: "Feedback topics" },
  name: { zh: "中文名称", en: "Chinese name" },
  nameEn: { zh: "英文名称", en: "English name" },
  add: { zh: "添加类型", en: "Add the topic" },
});

export const meta = titled(settingsWords.dictionaries);

const PICTURES = ["WeCom", "customer"] as const;

export async function loader(
  args: LoaderFunctionArgs,
): Promise<TypedResponse<Record<"contact" | "types", DictionaryEntry[]>>> {
  const { services, profile, t } = await guard(args);
  // Anyone may read a dictionary, so here no call would turn a user away.
  if (!profile.isRoot || !profile.powers.includes("system"))
    throw problemResponse(403, t(generalNotices["access.denied"]));
  return json({
    contact: await services.call(api.site.entries, { codeType: "CUSTOMER_SERVICE" }),
    types: await services.call(api.site.entries, { codeType: "FEEDBACK_TYPE" }),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t, url } = context;
  const picture = intent(z.object({ code: z.enum(PICTURES) }), async ({ code }, [file]) => {
    if (!file) throw invalid({ picture: t(siteNotices["picture.unsupported"]) });
    if (!("path" in file) || (await stat(file.path)).size > MAX_CONTACT_PICTURE_KILOBYTES * 1024) {
      throw invalid({ picture: t(siteNotices["picture.tooLarge"], { size: `${MAX_CONTACT_PICTURE_KILOBYTES} KB` }) });
    }
    const bytes = await readFile(file.path);
    const name = `data:${pictureType(bytes) ?? ""};base64,${bytes.toString("base64")}`;
    await services.call(api.site.saveEntry, { codeType: "CUSTOMER_SERVICE", code, name });
    return redirectWithMessage(context, url.pathname, t(messages.pictureSaved));
  });
  const telephone = callIntent(context, api.site.saveEntry, messages.telephoneSaved);
  const type = callIntent(context, api.site.saveEntry, messages.typeAdded);
  return submit(
    context,
    { picture, telephone, type, remove: callIntent(context, api.site.removeEntry, settingsWords.removed) },
    { files: 1 },
  );
}

export default function Dictionaries(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { contact, types } = useLoaderData<typeof loader>();
  const details = (["telephone", ...PICTURES] as const).flatMap((code) => {
    const value = contact.find((entry) => entry.code === code)?.name;
    const label = t(contactWords[code]);
    if (!value) return [];
    return {
      code,
      name: (
        <>
          {label} {code === "telephone" ? <b>{value}</b> : <Picture src={value} alt="" className="ml-2 inline h-16" />}
        </>
      ),
    };
  });
  return (
    <SettingsPage>
      <Card title={t(messages.contact)} lead={t(messages.contactLead)}>
        <RemovableList items={details} hidden={{ codeType: "CUSTOMER_SERVICE" }} />
        <PostForm
          intent="telephone"
          hidden={{ codeType: "CUSTOMER_SERVICE", code: "telephone" }}
          className="mb-6 max-w-xl"
        >
          <TextField name="name" type="tel" label={t(contactWords.telephone)} />
          <button type="submit" className="button mt-3">
            {t(common.save)}
          </button>
        </PostForm>
        <PostForm intent="picture" isMultipart className="max-w-xl space-y-3">
          <Choices
            name="code"
            label={t(messages.which)}
            options={optionsOf(PICTURES, contactWords)}
            defaultValue="WeCom"
          />
          <TextField
            name="picture"
            type="file"
            accept=".png,.jpg,.jpeg,.gif,.bmp"
            label={t(messages.picture)}
            hint={t(messages.pictureHint, { kilobytes: MAX_CONTACT_PICTURE_KILOBYTES })}
          />
          <button type="submit" className="button">
            {t(messages.upload)}
          </button>
        </PostForm>
      </Card>
      <Card title={t(messages.types)}>
        <RemovableList
          items={types.map(({ code, name, nameEn }) => ({
            code,
            name: (
              <>
                <span lang="zh-CN">{name}</span>
                {nameEn && <span lang="en"> / {nameEn}</span>}
              </>
            ),
          }))}
          hidden={{ codeType: "FEEDBACK_TYPE" }}
        />
        <PostForm key={types.length} intent="type" hidden={{ codeType: "FEEDBACK_TYPE" }} className="max-w-xl">
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField name="name" label={t(messages.name)} />
            <TextField name="nameEn" label={t(messages.nameEn)} isOptional />
          </div>
          <button type="submit" className="button mt-3">
            {t(messages.add)}
          </button>
        </PostForm>
      </Card>
    </SettingsPage>
  );
}
