import { useActionData } from "@remix-run/react";
import type { ReactElement } from "react";
import { rejectionIn } from "#app/forms/rejection.ts";
import { generalNotices } from "#contract/common/notices.ts";
import { catalogue } from "#contract/common/wording.ts";
import { DeadEnd } from "./dead-end.tsx";
import { PublicFrame } from "./public-frame.tsx";
import { useT } from "./words.ts";

const messages = catalogue({ title: { zh: "操作未完成", en: "That did not work" } });

/** The page of a route that only takes posts from other pages, and so is seen only when one is rejected. */
export function RejectedPage(): ReactElement {
  const t = useT();
  const message = rejectionIn(useActionData())?.message ?? t(generalNotices["call.failed"]);
  return (
    <PublicFrame>
      <DeadEnd title={t(messages.title)} message={message} />
    </PublicFrame>
  );
}
