import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { contactWords } from "#app/components/contact-words.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Page } from "#app/components/page.tsx";
import { Picture } from "#app/components/picture.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useT } from "#app/components/words.ts";
import { requestContext } from "#app/request/context.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";

const messages = catalogue({
  home: { zh: "首页", en: "Start page" },
  none: { zh: "管理员尚未填写客服信息", en: "The administrator has given no contact details yet" },
  feedback: { zh: "提交意见反馈", en: "Send feedback instead" },
});

export const meta = titled(contactWords.title);

type ServiceInfo = Record<"tel" | "codeImgUrl" | "rgCodeImgUrl", string>;

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<ServiceInfo>> {
  const { services } = await requestContext(args);
  const detail = async (code: string): Promise<string> =>
    (await services.call(api.site.entry, { codeType: "CUSTOMER_SERVICE", code }))?.name ?? "";
  return json({
    tel: await detail("telephone"),
    codeImgUrl: await detail("WeCom"),
    rgCodeImgUrl: await detail("customer"),
  });
}

export default function Contact(): ReactElement {
  const t = useT();
  const { tel, codeImgUrl, rgCodeImgUrl } = useLoaderData<typeof loader>();
  const pictures = [
    { src: codeImgUrl, name: t(contactWords.WeCom) },
    { src: rgCodeImgUrl, name: t(contactWords.customer) },
  ].filter(({ src }) => src);
  return (
    <PublicFrame>
      <div className="mx-auto max-w-3xl p-4">
        <Page title={t(contactWords.title)} back={{ to: "/start", label: t(messages.home) }}>
          <dl className="card grid gap-6 p-6 empty:hidden sm:grid-cols-2">
            {tel && (
              <div className="sm:col-span-2">
                <dt className="text-slate-600">{t(contactWords.telephone)}</dt>
                <dd className="text-2xl font-bold tabular-nums">{tel}</dd>
              </div>
            )}
            {pictures.map(({ src, name }) => (
              <div key={name}>
                <dt className="mb-1 text-slate-600">{name}</dt>
                <dd>
                  <Picture src={src} alt={name} className="w-48" />
                </dd>
              </div>
            ))}
          </dl>
          {!tel && pictures.length === 0 && (
            <EmptyState icon="chat" title={t(messages.none)}>
              <Link to="/feedback" className="link">
                {t(messages.feedback)}
              </Link>
            </EmptyState>
          )}
        </Page>
      </div>
    </PublicFrame>
  );
}
