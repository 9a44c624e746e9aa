import { Link } from "@remix-run/react";
import type { ComponentProps, ReactElement } from "react";
import { RiskBadge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { TextArea } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { DECISIONS, type Decision } from "#contract/common/findings.ts";
import type { SharedClause } from "#contract/oversight/tasks/endpoints.ts";
import { documentsLink } from "./links.ts";
import { messages } from "./messages.ts";
import type { ClausesView, View } from "./view.ts";

export function Clauses({ task, clauses, total, pageNum }: Pick<View, "task"> & ClausesView): ReactElement {
  const t = useT();
  return (
    <ListSection id="clauses" title={t(messages.clauses)}>
      <p className="mb-3 text-sm text-slate-600">{t(messages.clausesLead)}</p>
      {clauses.map((clause) => (
        <Clause key={clause.id} task={task} clause={clause} />
      ))}
      {clauses.length === 0 && <EmptyState title={t(messages.noClauses)}>{t(messages.noClausesAdvice)}</EmptyState>}
      <Paging list="clauses" total={total} pageNum={pageNum} />
    </ListSection>
  );
}

type ClauseProps = Pick<View, "task"> & { clause: SharedClause };

function Clause({ task, clause }: ClauseProps): ReactElement {
  const t = useT();
  const { id, findings } = clause;
  return (
    <article
      id={`clause-${id}`}
      tabIndex={-1}
      aria-labelledby={`quote-${id}`}
      className="scroll-mt-6 border-t border-slate-200 py-4"
    >
      <div className="cluster text-sm">
        <RiskBadge risk={clause.risk} />
        <Link to={documentsLink(task.id, { clause: id })} className="link font-bold">
          {t(messages.inDocuments, { count: clause.documents })}
        </Link>
        {DECISIONS.filter((decision) => findings[decision] > 0).map((decision) => (
          <Link key={decision} to={documentsLink(task.id, { clause: id, decision })} className="link">
            {t(decisionNames[decision])} {findings[decision]}
          </Link>
        ))}
      </div>
      <blockquote id={`quote-${id}`} lang="zh" className="my-3 border-l-4 border-slate-300 pl-3 font-serif text-lg">
        {clause.quote}
      </blockquote>
      <p lang="zh" className="mb-3 text-sm text-slate-700">
        <span className="font-medium">{clause.citation}</span> {clause.reason}
      </p>
      {task.status !== "finished" && <ClauseDecision task={task} clause={clause} />}
    </article>
  );
}

function ClauseDecision({ task, clause: { id, findings } }: ClauseProps): ReactElement {
  const t = useT();
  const form = (decision: Decision): Omit<ComponentProps<typeof PostForm>, "children"> => ({
    intent: "decideClause",
    id: `${decision}-${id}`,
    hidden: { id: task.id, clause: id, decision },
  });
  const isRejecting = useRejection(`rejected-${id}`) !== undefined;
  return (
    <div className="cluster items-start print:hidden">
      {findings.suspected > 0 && (
        <>
          <PostForm {...form("confirmed")}>
            <button type="submit" className="button button-small button-primary">
              {t(messages.confirmAll)}
            </button>
          </PostForm>
          <details open={isRejecting || undefined}>
            <summary className="button button-small">{t(messages.rejectOpen)}</summary>
            <PostForm {...form("rejected")} className="mt-2 space-y-2 text-sm">
              <TextArea name="rejection" label={t(messages.rejection)} rows={2} cols={50} />
              <button type="submit" className="button button-small">
                {t(messages.rejectAll)}
              </button>
            </PostForm>
          </details>
        </>
      )}
      {findings.confirmed + findings.rejected > 0 && (
        <PostForm {...form("suspected")}>
          <button type="submit" className="button button-small">
            {t(messages.undo)}
          </button>
        </PostForm>
      )}
    </div>
  );
}
