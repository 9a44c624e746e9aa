import { json } from "@remix-run/node";
import type { ReactElement } from "react";
import { DeadEnd } from "#app/components/dead-end.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";

const messages = catalogue({
  title: { zh: "页面不存在", en: "Page not found" },
  advice: { zh: "请检查网址是否正确，或返回首页。", en: "Check the address, or go back to the start page." },
});

export const meta = titled(messages.title);

export function loader(): Response {
  return json(null, { status: 404 });
}

export default function NotFound(): ReactElement {
  const t = useT();
  return (
    <PublicFrame>
      <DeadEnd title={t(messages.title)} message={t(messages.advice)} />
    </PublicFrame>
  );
}
