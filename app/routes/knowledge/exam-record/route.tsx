import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Table } from "#app/components/table.tsx";
import { titled, useT } from "#app/components/words.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import type { StudyOnRecord } from "#contract/knowledge/learning/endpoints.ts";
import { offeringKindNames, offeringLink } from "#contract/knowledge/learning/values.ts";
import { userLink } from "#contract/oversight/administration/values.ts";
import { AttemptList, type AttemptPage } from "../learning/attempt-list.tsx";
import { useProgressColumns } from "../learning/progress-columns.tsx";
import { SectionPage } from "../learning/section-page.tsx";
import { words } from "../learning/words.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(words.record);

const messages = catalogue({
  recordOf: { zh: "{name}的学习记录", en: "Learning record of {name}" },
  account: { zh: "用户详情", en: "The user's account" },
  studies: { zh: "课程和考试", en: "Courses and exams" },
  caption: { zh: "已开始或被布置的课程和考试", en: "What was begun or assigned" },
  none: { zh: "还没有学习记录", en: "Nothing on record yet" },
  noneAdvice: {
    zh: "学完一课、参加考试或收到学习任务后，会显示在这里。",
    en: "A finished lesson, an attempt at an exam or an assignment will show here.",
  },
});

type Data = { userId?: string; displayName: string; isOwn: boolean; studies: StudyOnRecord[]; attempts: AttemptPage };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const userId = context.url.searchParams.has("id") ? subjectOf(context) : undefined;
  const { pageNum } = queryOf(context, api.learning.attempts.input.pick({ pageNum: true })).query;
  const record = await context.services.call(api.learning.record, { userId });
  const attempts = await context.services.call(api.learning.attempts, { userId, pageNum });
  return json({ ...record, userId, attempts: { ...attempts, pageNum } });
}

export default function LearningRecord(): ReactElement {
  const t = useT();
  const progressColumns = useProgressColumns<StudyOnRecord>();
  const { userId, displayName, isOwn, studies, attempts } = useLoaderData<typeof loader>();
  const titleOf = (study: StudyOnRecord): ReactElement | string =>
    study.canOpen ? (
      <Link to={offeringLink(study)} className="link">
        {study.title}
      </Link>
    ) : (
      study.title
    );
  const lists = (
    <>
      <ListSection id="studies" title={t(messages.studies)}>
        {studies.length > 0 ? (
          <Table
            caption={t(messages.caption)}
            rows={studies}
            columns={[
              { heading: t(words.title), className: "min-w-40", cell: titleOf },
              {
                heading: t(words.kind),
                className: "whitespace-nowrap",
                cell: ({ kind }) => t(offeringKindNames[kind]),
              },
              ...progressColumns,
            ]}
          />
        ) : (
          <EmptyState icon="book" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
      </ListSection>
      <AttemptList {...attempts} />
    </>
  );
  if (isOwn || !userId) return <SectionPage section="record">{lists}</SectionPage>;
  return (
    <Page
      title={t(messages.recordOf, { name: displayName })}
      back={{ to: userLink(userId), label: t(messages.account) }}
    >
      {lists}
    </Page>
  );
}
