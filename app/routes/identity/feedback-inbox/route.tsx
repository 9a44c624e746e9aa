import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { FeedbackNote, feedbackWords } from "#app/components/feedback-note.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextArea } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PeriodFields } from "#app/forms/period-fields.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { daysOfFilter, recentYears } from "#contract/common/periods.ts";
import type { DictionaryEntry } from "#contract/common/site-settings/endpoints.ts";
import { catalogue } from "#contract/common/wording.ts";
import { period } from "#contract/fields.ts";
import type { Feedback } from "#contract/identity/feedback/endpoints.ts";
import { api } from "#contract/index.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  title: { zh: "反馈处理", en: "Feedback inbox" },
  list: { zh: "本单位及下级单位的反馈", en: "From your institution and those beneath" },
  status: { zh: "状态", en: "Status" },
  send: { zh: "发送答复", en: "Send the answer" },
  sent: { zh: "答复已保存。", en: "The answer was saved." },
  visitorHint: {
    zh: "访客收不到站内消息，请按其联系方式另行告知。",
    en: "A visitor gets no message here, so also reach them as they asked.",
  },
  none: { zh: "没有反馈", en: "No feedback" },
  noneAdvice: {
    zh: "用户可通过页脚的“意见反馈”提交，届时会通知您。",
    en: "Users send it from the footer of any page, and you are then told.",
  },
});

export const meta = titled(messages.title);

const inboxQuery = api.feedback.inbox.input.pick({ show: true, pageNum: true }).extend(period);

type Data = ListData<Feedback> & { types: DictionaryEntry[]; years: number[] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const now = new Date();
  const list = await loadList(context, inboxQuery, ({ show, pageNum, ...period }) =>
    context.services.call(api.feedback.inbox, { show, pageNum, ...daysOfFilter(period, now) }),
  );
  const types = await context.services.call(api.site.entries, { codeType: "FEEDBACK_TYPE" });
  return json({ ...list, types, years: recentYears(now) });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    answer: intent(api.feedback.answer.input, async (answer) => {
      await context.services.call(api.feedback.answer, answer);
      return redirectWithMessage(context, addressWith(context.url, {}), context.t(messages.sent));
    }),
  });
}

export default function FeedbackInbox(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { rows, total, pageNum, types, years, errors, isFiltered } = useLoaderData<typeof loader>();
  return (
    <Page title={t(messages.title)}>
      <ListSection id="notes" title={t(messages.list)}>
        <FilterForm list="notes" errors={errors} isFiltered={isFiltered}>
          <Select
            name="show"
            label={t(messages.status)}
            options={[{ value: "", label: t(common.all) }, ...optionsOf(["open", "answered"], feedbackWords)]}
          />
          <PeriodFields years={years} />
        </FilterForm>
        {rows.length === 0 && (
          <EmptyState icon="chat" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
        <ul>
          {rows.map((note) => (
            <FeedbackNote key={note.id} note={note} types={types}>
              <AnswerForm note={note} />
            </FeedbackNote>
          ))}
        </ul>
        <Paging list="notes" total={total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}

function AnswerForm({ note: { id, answer, authorName } }: { note: Feedback }): ReactElement | null {
  const t = useT();
  // If a colleague answered first, the form stays, so that this user keeps their text.
  if (!useRejection(`answer-${id}`) && answer) return null;
  return (
    <PostForm intent="answer" id={`answer-${id}`} hidden={{ id }} className="max-w-2xl text-sm">
      <TextArea
        name="answer"
        label={t(feedbackWords.answer)}
        hint={authorName ? undefined : t(messages.visitorHint)}
        rows={2}
      />
      <button type="submit" className="button button-small mt-2">
        {t(messages.send)}
      </button>
    </PostForm>
  );
}
