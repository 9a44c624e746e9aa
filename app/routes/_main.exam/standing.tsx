/** How a user's standing in a course or an exam is shown, wherever it is. */

import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { useSay } from "#app/components/words.ts";
import type { Course, Exam, LearnerProgress, Offering, Study } from "#contract/endpoints/learning.ts";
import { editingLink, progressNames, rosterLink, rosterWords } from "#contract/values/learning.ts";
import { words } from "./words.ts";

const TONES = { notStarted: "plain", underWay: "brand", failed: "fault", done: "strong" } as const;

export type Standing = Pick<Offering, "kind" | "parts"> & LearnerProgress;

export function StateBadge({ kind, state }: Pick<Standing, "kind" | "state">): ReactElement {
  return <Badge tone={TONES[state]}>{useSay()(progressNames[kind][state])}</Badge>;
}

export function Deadline({ dueOn, isOverdue }: LearnerProgress): ReactElement | null {
  const say = useSay();
  if (!dueOn) return null;
  return (
    <span className="whitespace-nowrap">
      {say(words.due, { day: dueOn })} {isOverdue && <Badge tone="fault">{say(rosterWords.overdue)}</Badge>}
    </span>
  );
}

/** The lessons finished, or the best score. */
export function Achievement({ kind, parts, lessonsDone, bestScore }: Standing): ReactElement | null {
  const say = useSay();
  if (kind === "course") return <span>{say(words.lessonsDone, { done: lessonsDone, total: parts })}</span>;
  return bestScore === null ? null : <span>{say(words.bestScore, { score: bestScore })}</span>;
}

export function StudyLine({ study }: { study: Study }): ReactElement {
  const say = useSay();
  return (
    <div className="cluster text-sm text-slate-600">
      {study.isPublished ? <StateBadge {...study} /> : <Badge>{say(words.unpublished)}</Badge>}
      <Achievement {...study} />
      {study.state !== "done" && <Deadline {...study} />}
      <span>{study.institutionName ?? say(words.builtIn)}</span>
    </div>
  );
}

export function AuthorLinks({ id, canEdit, canAssign }: Course | Exam): ReactElement {
  const say = useSay();
  return (
    <>
      {canEdit && (
        <Link to={editingLink(id)} className="button">
          {say(words.edit)}
        </Link>
      )}
      {canAssign && (
        <Link to={rosterLink(id)} className="button">
          {say(words.assign)}
        </Link>
      )}
    </>
  );
}
