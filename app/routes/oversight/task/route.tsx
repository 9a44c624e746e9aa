import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { UploadOutcome, type UploadReport } from "#app/forms/upload-outcome.tsx";
import { IN_DIALOG, onDemand } from "#app/islands/on-demand.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { documentOrArchiveSize } from "#contract/file-sizes.ts";
import { api } from "#contract/index.ts";
import { MAX_TASK_FILES_PER_UPLOAD, taskLink } from "#contract/oversight/tasks/values.ts";
import { ScopeLine, TaskStatusBadge } from "../task-list/task-parts.tsx";
import { AddDocuments } from "./add-documents.tsx";
import { changeIntents } from "./changes.server.ts";
import { Clauses } from "./clauses.tsx";
import { Documents } from "./documents.tsx";
import { intakeIntents } from "./intake.server.ts";
import { messages } from "./messages.ts";
import { loadPane } from "./panes.server.ts";
import { Progress } from "./progress.tsx";
import { TaskActions } from "./task-actions.tsx";
import { Totals } from "./totals.tsx";
import { canChange, TABS, type View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const useDialogs = onDemand(IN_DIALOG, () => import("./dialogs.tsx"));

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const task = await context.services.call(api.tasks.record, { id: subjectOf(context) });
  return json({ task, pane: await loadPane(context, task), mayReport: context.profile.menu.includes("/reports") });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<UploadReport | Rejected>> {
  const context = await guard(args);
  return submit<UploadReport>(
    context,
    { ...intakeIntents(context), ...changeIntents(context) },
    {
      files: MAX_TASK_FILES_PER_UPLOAD,
      fileSize: documentOrArchiveSize,
      institutions: () => context.services.call(api.tasks.units, { id: subjectOf(context) }),
    },
  );
}

export default function TaskDetail(): ReactElement {
  const t = useT();
  const { task, pane, mayReport } = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  const isSearching = pane.tab === "totals" && pane.sum.unsearched > 0;
  return (
    <Page
      title={task.name}
      back={{ to: "/stock", label: t(messages.back) }}
      lead={
        <div className="cluster">
          <TaskStatusBadge status={task.status} />
          <span>{t(messages.owner, { name: task.ownerName })}</span>
          <ScopeLine scope={task} />
        </div>
      }
      actions={task.canManage && <TaskActions task={task} mayReport={mayReport} />}
    >
      <UploadOutcome place={task.id} />
      {task.note && <p className="mb-4 whitespace-pre-line text-slate-700">{task.note}</p>}
      {!task.canManage && (
        <Callout tone="note" className="mb-4">
          {t(messages.assignedOnly)}
        </Callout>
      )}
      {task.counts.received > 0 && <Progress task={task} isSearching={isSearching} />}
      <div className="print:hidden">
        <Tabs
          label={t(messages.views)}
          tabs={TABS.filter((tab) => tab !== "add" || canChange(task)).map((tab) => ({
            to: `${taskLink(task.id)}&tab=${tab}`,
            label: t(messages[tab]),
            isCurrent: tab === pane.tab,
          }))}
        />
      </div>
      {pane.tab === "totals" && <Totals task={task} {...pane} />}
      {pane.tab === "documents" && <Documents task={task} {...pane} />}
      {pane.tab === "clauses" && <Clauses task={task} {...pane} />}
      {pane.tab === "add" && <AddDocuments task={task} {...pane} />}
      {["dialog", "correct", "remove"].some((name) => search.has(name)) && <OpenDialog task={task} pane={pane} />}
    </Page>
  );
}

function OpenDialog(props: Pick<View, "task" | "pane">): ReactElement | null {
  const Dialogs = useDialogs()?.default;
  return Dialogs ? <Dialogs {...props} /> : null;
}
