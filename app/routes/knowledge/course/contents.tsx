import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Card } from "#app/components/card.tsx";
import { Icon } from "#app/components/icon.tsx";
import { useT } from "#app/components/words.ts";
import type { Course } from "#contract/knowledge/learning/endpoints.ts";
import { offeringLink } from "#contract/knowledge/learning/values.ts";
import { messages } from "./messages.ts";

export function Contents({ course, currentId }: { course: Course; currentId: string }): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <Card title={t(messages.contents)}>
      <progress value={course.lessonsDone} max={course.parts} aria-hidden="true" className="mb-2 block h-1.5 w-full" />
      <ol className="-mx-2 text-sm">
        {course.lessons.map(({ id, title, isDone }, index) => (
          <li key={id}>
            <Link
              to={address({ lesson: id }, "lesson")}
              aria-current={id === currentId ? "true" : undefined}
              className={`flex rounded px-2 py-2 ${id === currentId ? "bg-brand-tint font-bold text-brand" : "hover:bg-slate-100"}`}
            >
              <span className="w-6 shrink-0 tabular-nums">{index + 1}.</span>
              <span className="min-w-0 flex-1">{title}</span>
              {isDone && <Icon name="check" className="ml-1 text-brand" />}
              {isDone && <span className="sr-only">{t(messages.finished)}</span>}
            </Link>
          </li>
        ))}
      </ol>
      {course.exams.length > 0 && (
        <h3 className="mt-3 border-t border-slate-200 pt-3 font-bold">{t(messages.exams)}</h3>
      )}
      {course.exams.map(({ id, title }) => (
        <Link key={id} to={offeringLink({ id, kind: "exam" })} className="link block py-1 text-sm">
          {title}
        </Link>
      ))}
    </Card>
  );
}
