import { isRouteErrorResponse, useRouteError } from "@remix-run/react";
import type { ReactElement } from "react";
import { isProblem } from "#app/request/problem.ts";
import { generalNotices } from "#contract/common/notices.ts";
import { catalogue, type Wording } from "#contract/common/wording.ts";
import { useAddress } from "./address.ts";
import { DeadEnd } from "./dead-end.tsx";
import { useShell } from "./shell.ts";
import { common, useT } from "./words.ts";

const messages = catalogue({
  missing: { zh: "找不到内容", en: "Not found" },
  forbidden: { zh: "无权访问", en: "Not allowed" },
  withdrawn: { zh: "内容已撤回", en: "No longer offered" },
  failed: { zh: "页面未能打开", en: "The page could not be shown" },
});

const TITLES: Partial<Record<number, Wording>> = {
  403: messages.forbidden,
  404: messages.missing,
  410: messages.withdrawn,
};

/** The body of an error boundary. */
export function ProblemPage(): ReactElement {
  const t = useT();
  const here = useAddress()({});
  const error = useRouteError();
  const response = isRouteErrorResponse(error) ? error : undefined;
  const title = (response && TITLES[response.status]) ?? messages.failed;
  const { requestId } = useShell();

  function cause(): string {
    if (isProblem(response?.data)) return response.data.problem;
    // A fetch that never reached the portal fails with a TypeError.
    if (error instanceof TypeError) return t(generalNotices["call.network"]);
    // Remix's words for an error on the server. One in the browser is in no log, so no id would help.
    const isLogged = requestId && error instanceof Error && error.message === "Unexpected Server Error";
    return isLogged ? t(generalNotices["call.failedWithId"], { requestId }) : t(generalNotices["call.failed"]);
  }

  return (
    <DeadEnd title={t(title)} message={cause()}>
      {title === messages.failed && (
        <a href={here} className="button button-primary">
          {t(common.reload)}
        </a>
      )}
    </DeadEnd>
  );
}
