import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Question } from "#contract/knowledge/learning/teaching-endpoints.ts";
import {
  answerOf,
  editingLink,
  labelled,
  QUESTION_KINDS,
  questionKindNames,
} from "#contract/knowledge/learning/values.ts";
import { words } from "../learning/words.ts";
import { placeOfPart } from "../offering-editor/place.server.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  add: { zh: "添加题目", en: "Add a question" },
  edit: { zh: "编辑题目", en: "Edit a question" },
  options: { zh: "选项", en: "Options" },
  optionsHint: {
    zh: "一行一个，依次为 A、B、C……判断题不用填。",
    en: "One to a line: the first is A, the second B, and so on. Leave it blank for true or false.",
  },
  answerHint: {
    zh: "如 B、A,C；判断题填“对”或“错”。只改答案、不改题干和选项时，已有答卷会重新评分。",
    en: "Such as B or A,C. For true or false, write true or false. If you change only this, and no word of the question or options, past attempts are marked again.",
  },
  remarked: {
    zh: "已保存。{remarked} 份答卷的成绩因此改变，已通知考生。",
    en: "Saved. Scores that changed: {remarked}. Those candidates were told.",
  },
  explanationHint: { zh: "考生交卷后才能看到。", en: "A candidate sees it only after handing in." },
});

export const meta = titled(words.stem);

type Data = { exam: { id: string; title: string }; question: Question | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { id, title } = await context.services.call(api.teaching.draft, { id: subjectOf(context) });
  const partId = context.url.searchParams.get("part");
  const question = partId ? await context.services.call(api.teaching.question, { id: partId }) : null;
  return json({ exam: { id, title }, question });
}

const { input } = api.teaching.saveQuestion;
const questionForm = input.extend({
  overwrite: ticked,
  options: z
    .string()
    .transform((text) => text.split("\n").filter((option) => option.trim()))
    .pipe(input.shape.options.unwrap()),
});

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    save: intent(questionForm, async (question) => {
      const { id, remarked } = await context.services.call(api.teaching.saveQuestion, question);
      const outcome = remarked > 0 ? context.t(messages.remarked, { remarked }) : context.t(words.saved);
      return redirectWithMessage(context, await placeOfPart(context, question.examId, id), outcome);
    }),
  });
}

export default function EditQuestion(): ReactElement {
  const t = useT();
  const kinds = useOptions()(QUESTION_KINDS, questionKindNames);
  const { exam, question } = useLoaderData<typeof loader>();
  const options = question?.kind === "trueOrFalse" ? "" : question?.options.map(labelled).join("\n");
  return (
    <Page
      title={t(question ? messages.edit : messages.add)}
      back={{ to: editingLink(exam.id), label: t(words.backTo, exam) }}
    >
      <PostForm
        intent="save"
        hidden={{ examId: exam.id, id: question?.id ?? "" }}
        className="card max-w-3xl space-y-4 p-5"
      >
        <Choices name="kind" label={t(words.kind)} options={kinds} defaultValue={question?.kind ?? "single"} />
        <TextArea name="stem" label={t(words.stem)} defaultValue={question?.stem} />
        <TextArea
          name="options"
          label={t(messages.options)}
          hint={t(messages.optionsHint)}
          rows={5}
          defaultValue={options}
        />
        <TextField
          name="answer"
          label={t(words.answer)}
          hint={t(messages.answerHint)}
          defaultValue={question ? answerOf(question) : ""}
          autoComplete="off"
        />
        <TextArea
          name="explanation"
          label={t(words.explanation)}
          hint={t(messages.explanationHint)}
          defaultValue={question?.explanation}
          isOptional
        />
        {question && <SeenVersion version={question.version} />}
        <button type="submit" className="button button-primary">
          {t(common.save)}
        </button>
      </PostForm>
    </Page>
  );
}
