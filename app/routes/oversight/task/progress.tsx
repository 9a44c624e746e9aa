import { Link } from "@remix-run/react";
import { Fragment, type ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { ITEM_STATES, itemStateNames } from "#contract/oversight/tasks/values.ts";
import { ProgressBar } from "../task-list/task-parts.tsx";
import { documentsLink } from "./links.ts";
import { messages } from "./messages.ts";
import { canChange, type View } from "./view.ts";

/** The count, written as the sum that it is. */
export function Progress({ task, isSearching }: Pick<View, "task"> & { isSearching: boolean }): ReactElement {
  const t = useT();
  const { id, counts, status } = task;
  return (
    <section aria-label={t(messages.progress)} className="card mb-3 items-center px-5 py-3 xl:flex">
      <p className="flex flex-1 flex-wrap items-center">
        <Figure to={documentsLink(id)} name={t(messages.received)} count={counts.received} />
        {ITEM_STATES.map((state, index) => (
          <Fragment key={state}>
            <span className="mx-1 text-lg text-slate-600 sm:mx-2">{index === 0 ? "=" : "+"}</span>
            <Figure to={documentsLink(id, { state })} name={t(itemStateNames[state])} count={counts[state]} />
          </Fragment>
        ))}
      </p>
      <div className="mt-2 space-y-2 text-sm xl:ml-6 xl:mt-0 xl:w-72">
        <ProgressBar counts={counts} />
        <div className="cluster print:hidden">
          {((status === "running" && counts.waiting > 0) || isSearching) && <LiveProgress />}
          {canChange(task) && counts.failed > 0 && (
            <PostForm intent="retry" hidden={{ id }}>
              <button type="submit" className="button button-small">
                {t(messages.retry)}
              </button>
            </PostForm>
          )}
        </div>
      </div>
    </section>
  );
}

function Figure({ to, name, count }: { to: string; name: string; count: number }): ReactElement {
  return (
    <Link to={to} className="min-w-16 rounded px-2 py-1 text-center hover:bg-brand-tint">
      <span className="block text-sm text-slate-600">{name}</span>{" "}
      <span className={`block text-2xl font-bold tabular-nums ${count > 0 ? "text-brand" : "text-slate-500"}`}>
        {count}
      </span>
    </Link>
  );
}
