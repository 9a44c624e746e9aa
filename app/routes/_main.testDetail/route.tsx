import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Table } from "#app/components/table.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { StudyOnRecord } from "#contract/endpoints/learning.ts";
import { api } from "#contract/index.ts";
import { userLink } from "#contract/values/administration.ts";
import { offeringKindNames, offeringLink } from "#contract/values/learning.ts";
import { catalogue } from "#contract/values/wording.ts";
import { AttemptList, type AttemptPage } from "../_main.exam/attempt-list.tsx";
import { useProgressColumns } from "../_main.exam/progress-columns.tsx";
import { SectionPage } from "../_main.exam/section-page.tsx";
import { words } from "../_main.exam/words.ts";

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
  const visit = await guard(args);
  const userId = visit.url.searchParams.has("id") ? subjectOf(visit) : undefined;
  const { pageNum } = queryOf(visit, api.learning.attempts.input.pick({ pageNum: true })).query;
  const record = await visit.services.call(api.learning.record, { userId });
  const attempts = await visit.services.call(api.learning.attempts, { userId, pageNum });
  return json({ ...record, userId, attempts: { ...attempts, pageNum } });
}

export default function LearningRecord(): ReactElement {
  const say = useSay();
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
      <ListSection id="studies" title={say(messages.studies)}>
        {studies.length > 0 ? (
          <Table
            caption={say(messages.caption)}
            rows={studies}
            columns={[
              { heading: say(words.title), className: "min-w-40", cell: titleOf },
              {
                heading: say(words.kind),
                className: "whitespace-nowrap",
                cell: ({ kind }) => say(offeringKindNames[kind]),
              },
              ...progressColumns,
            ]}
          />
        ) : (
          <EmptyState icon="book" title={say(messages.none)}>
            {say(messages.noneAdvice)}
          </EmptyState>
        )}
      </ListSection>
      <AttemptList {...attempts} />
    </>
  );
  if (isOwn || !userId) return <SectionPage section="record">{lists}</SectionPage>;
  return (
    <Page
      title={say(messages.recordOf, { name: displayName })}
      back={{ to: userLink(userId), label: say(messages.account) }}
    >
      {lists}
    </Page>
  );
}
