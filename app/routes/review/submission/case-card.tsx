import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Icon } from "#app/components/icon.tsx";
import { CaseDeadline, SubmissionBadge } from "#app/components/submission-badge.tsx";
import { common, useT } from "#app/components/words.ts";
import { deadlineWords } from "#app/forms/deadline-field.tsx";
import { Select, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import { isClosed, isWithDrafter, submissionLink } from "#contract/review/submissions/values.ts";
import { messages } from "./messages.ts";
import type { ShownCase } from "./view.server.ts";

type Props = { caseFile: ShownCase; record: DocumentRecord; today: string; unknownYear: number | null };

export function CaseCard({ caseFile, record, today, unknownYear }: Props): ReactElement {
  const t = useT();
  const { current, handlers } = caseFile;
  const { id, caseId, documentId, revision, state, deadline } = current;
  const isOpen = state === "awaiting" || isWithDrafter(state);
  const facts = [
    [messages.drafter, current.from],
    [messages.reviewer, current.to],
    [messages.openedOn, current.isOnPaper ? t(messages.onPaper, { day: current.openedOn }) : current.openedOn],
    [messages.handler, current.handler ?? t(messages.nobody)],
    ...(deadline ? [[deadlineName(caseFile), <CaseDeadline key="day" day={deadline} today={today} />] as const] : []),
  ] as const;
  return (
    <section className="card space-y-3 p-5">
      <div className="cluster">
        <h2 className="text-lg font-bold">{t(messages.receipt, { number: current.receiptNumber })}</h2>
        <SubmissionBadge submission={current} />
      </div>
      <dl className="space-y-1">
        {facts.map(([term, value]) => (
          <div key={term.en} className="flex">
            <dt className="w-40 shrink-0 text-slate-600">{t(term)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {unknownYear && handlers.length > 0 && deadline?.startsWith(String(unknownYear)) && (
        <p className="text-sm text-slate-600">{t(deadlineWords.unknownYear, { year: unknownYear })}</p>
      )}
      {current.isOnPaper && isWithDrafter(state) && <p className="text-sm text-slate-600">{t(messages.tellOnPaper)}</p>}
      {revision > record.revision || (state === "awaiting" && documentId !== record.id) ? (
        <p>
          <Link to={submissionLink(documentId)} className="link font-medium">
            {t(messages.toCurrent, { revision })}
          </Link>
        </p>
      ) : null}
      {isOpen && handlers.length > 0 && <ArrangeForm key={`${id} ${state}`} caseFile={caseFile} />}
      {record.canEdit && state === "awaiting" && (
        <PostForm intent="withdraw" id={`withdraw-${id}`} hidden={{ id }} className="print:hidden">
          <button type="submit" className="button button-small">
            {t(messages.withdraw)}
          </button>
        </PostForm>
      )}
      {isClosed(state) && (
        <a href={`/download/caseFile?id=${caseId}`} className="button button-primary print:hidden">
          <Icon name="download" />
          {t(messages.download)}
        </a>
      )}
    </section>
  );
}

function deadlineName({ current }: ShownCase): typeof messages.dueOn | typeof messages.replyBy {
  return current.state === "awaiting" ? messages.dueOn : messages.replyBy;
}

function ArrangeForm({ caseFile }: { caseFile: ShownCase }): ReactElement {
  const t = useT();
  const { id, handlerId, deadline, isOnPaper, from } = caseFile.current;
  const options = caseFile.handlers.map((handler) => ({ value: handler.id, label: handler.name }));
  const isAssigned = options.some(({ value }) => value === handlerId);
  return (
    <PostForm intent="arrange" hidden={{ id }} className="border-t border-slate-200 pt-3 print:hidden">
      <div className="cluster items-end">
        <Select
          key={handlerId}
          name="handlerId"
          label={t(messages.assignTo)}
          options={isAssigned ? options : [{ value: "", label: t(common.choose) }, ...options]}
          defaultValue={handlerId ?? ""}
        />
        <TextField name="deadline" type="date" label={t(messages.moveTo)} defaultValue={deadline ?? ""} />
        {isOnPaper && <TextField name="drafter" label={t(messages.correctDrafter)} defaultValue={from} />}
        <button type="submit" className="button">
          {t(common.save)}
        </button>
      </div>
    </PostForm>
  );
}
