import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { catalogue } from "#contract/common/wording.ts";
import { Icon } from "./icon.tsx";
import { useT } from "./words.ts";

const messages = catalogue({ home: { zh: "返回首页", en: "Go to the start page" } });

/** A whole page that says why there is nothing else on it, and offers the way out. */
export function DeadEnd({
  title,
  message,
  children,
}: {
  title: string;
  message: string;
  children?: ReactNode;
}): ReactElement {
  const t = useT();
  return (
    <div className="card mx-4 my-12 max-w-xl p-8 text-center sm:mx-auto">
      <Icon name="info" size="h-12 w-12" className="mx-auto text-slate-500" />
      <h1 tabIndex={-1} className="mt-3 text-2xl font-bold">
        {title}
      </h1>
      <p className="mb-6 mt-2 text-slate-700">{message}</p>
      <div className="cluster justify-center">
        {children}
        <Link to="/start" className="button">
          {t(messages.home)}
        </Link>
      </div>
    </div>
  );
}
