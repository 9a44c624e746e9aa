import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";
import type { Course, Lesson } from "#contract/knowledge/learning/endpoints.ts";
import { offeringKindNames } from "#contract/knowledge/learning/values.ts";
import { AuthorLinks, StudyLine } from "../learning/progress.tsx";
import { words } from "../learning/words.ts";
import { Contents } from "./contents.tsx";
import { LessonText } from "./lesson-text.tsx";
import { messages } from "./messages.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(offeringKindNames.course);

export async function loader(
  args: LoaderFunctionArgs,
): Promise<TypedResponse<{ course: Course; lesson: Lesson | null }>> {
  const context = await guard(args);
  const course = await context.services.call(api.learning.course, { id: subjectOf(context) });
  const { lessons } = course;
  const wanted = context.url.searchParams.get("lesson");
  // Unless the address names one, the course opens where the user left off.
  const current = lessons.find(({ id }) => id === wanted) ?? lessons.find(({ isDone }) => !isDone) ?? lessons[0];
  return json({
    course,
    lesson: current ? await context.services.call(api.learning.lesson, { id: current.id }) : null,
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, url, t } = context;
  return submit(context, {
    finish: intent(api.learning.finishLesson.input, async ({ id }) => {
      await services.call(api.learning.finishLesson, { id });
      const { lessons, state } = await services.call(api.learning.course, { id: subjectOf(context) });
      const next = lessons[lessons.findIndex((lesson) => lesson.id === id) + 1];
      if (next) return redirect(addressWith(url, { lesson: next.id }, "lesson"));
      const outcome = state === "done" ? messages.courseFinished : messages.lessonFinished;
      return redirectWithMessage(context, addressWith(url, { lesson: id }), t(outcome));
    }),
  });
}

export default function CourseDetail(): ReactElement {
  const t = useT();
  const { course, lesson } = useLoaderData<typeof loader>();
  const isLast = course.lessons[course.lessons.length - 1]?.id === lesson?.id;
  return (
    <Page
      title={course.title}
      lead={<StudyLine study={course} />}
      back={{ to: "/exam/courses", label: t(words.courses) }}
      actions={<AuthorLinks {...course} />}
    >
      <p className="mb-4 whitespace-pre-line text-sm text-slate-700">{course.summary}</p>
      {lesson ? (
        <div className="items-start lg:flex">
          <div className="shrink-0 lg:mr-4 lg:w-72 print:hidden">
            <Contents course={course} currentId={lesson.id} />
          </div>
          <article aria-labelledby="lesson" className="card min-w-0 flex-1 p-5 lg:px-8">
            <h2 id="lesson" tabIndex={-1} className="mb-3 scroll-mt-6 text-xl font-bold">
              {lesson.title}
            </h2>
            <LessonText {...lesson} />
            <PostForm intent="finish" hidden={{ id: lesson.id }} className="pt-6 print:hidden">
              <button type="submit" className="button button-primary">
                {t(isLast ? messages.finish : messages.finishAndNext)}
              </button>
            </PostForm>
          </article>
        </div>
      ) : (
        <EmptyState icon="book" title={t(messages.empty)}>
          {t(messages.emptyAdvice)}
        </EmptyState>
      )}
    </Page>
  );
}
