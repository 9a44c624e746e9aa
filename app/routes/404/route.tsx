import type { ReactElement } from "react";
import { DeadEnd } from "#app/components/dead-end.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { json } from "#app/request/responses.server.ts";
import { catalogue } from "#contract/values/wording.ts";

const messages = catalogue({
  title: { zh: "页面不存在", en: "Page not found" },
  advice: { zh: "请检查网址是否正确，或返回首页。", en: "Check the address, or go back to the start page." },
});

export const meta = titled(messages.title);

export function loader(): Response {
  return json(null, { status: 404 });
}

export default function NotFound(): ReactElement {
  const say = useSay();
  return (
    <PublicFrame>
      <DeadEnd title={say(messages.title)} message={say(messages.advice)} />
    </PublicFrame>
  );
}
