/** How a user's standing in a course or an exam is shown, wherever it is. */

import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import type { Course, Exam, LearnerProgress, Offering, Study } from "#contract/knowledge/learning/endpoints.ts";
import { editingLink, progressNames, rosterLink, rosterWords } from "#contract/knowledge/learning/values.ts";
import { words } from "./words.ts";

const TONES = { notStarted: "plain", underWay: "brand", failed: "fault", done: "strong" } as const;

export type Progress = Pick<Offering, "kind" | "parts"> & LearnerProgress;

export function StateBadge({ kind, state }: Pick<Progress, "kind" | "state">): ReactElement {
  return <Badge tone={TONES[state]}>{useT()(progressNames[kind][state])}</Badge>;
}

export function Deadline({ dueOn, isOverdue }: LearnerProgress): ReactElement | null {
  const t = useT();
  if (!dueOn) return null;
  return (
    <span className="whitespace-nowrap">
      {t(words.due, { day: dueOn })} {isOverdue && <Badge tone="fault">{t(rosterWords.overdue)}</Badge>}
    </span>
  );
}

/** The lessons finished, or the best score. */
export function Achievement({ kind, parts, lessonsDone, bestScore }: Progress): ReactElement | null {
  const t = useT();
  if (kind === "course") return <span>{t(words.lessonsDone, { done: lessonsDone, total: parts })}</span>;
  return bestScore === null ? null : <span>{t(words.bestScore, { score: bestScore })}</span>;
}

export function StudyLine({ study }: { study: Study }): ReactElement {
  const t = useT();
  return (
    <div className="cluster text-sm text-slate-600">
      {study.isPublished ? <StateBadge {...study} /> : <Badge>{t(words.unpublished)}</Badge>}
      <Achievement {...study} />
      {study.state !== "done" && <Deadline {...study} />}
      <span>{study.institutionName ?? t(words.builtIn)}</span>
    </div>
  );
}

export function AuthorLinks({ id, canEdit, canAssign }: Course | Exam): ReactElement {
  const t = useT();
  return (
    <>
      {canEdit && (
        <Link to={editingLink(id)} className="button">
          {t(words.edit)}
        </Link>
      )}
      {canAssign && (
        <Link to={rosterLink(id)} className="button">
          {t(words.assign)}
        </Link>
      )}
    </>
  );
}
