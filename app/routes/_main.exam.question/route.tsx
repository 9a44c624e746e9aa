import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { common, titled, useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Question } from "#contract/endpoints/teaching.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { answerOf, editingLink, labelled, QUESTION_KINDS, questionKindNames } from "#contract/values/learning.ts";
import { catalogue } from "#contract/values/wording.ts";
import { words } from "../_main.exam/words.ts";
import { placeOfPart } from "../_main.exam.edit/place.server.ts";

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
  const visit = await guard(args);
  const { id, title } = await visit.services.call(api.teaching.draft, { id: subjectOf(visit) });
  const partId = visit.url.searchParams.get("part");
  const question = partId ? await visit.services.call(api.teaching.question, { id: partId }) : null;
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
  const visit = await guard(args);
  return submit(visit, {
    save: intent(questionForm, async (question) => {
      const { id, remarked } = await visit.services.call(api.teaching.saveQuestion, question);
      const outcome = remarked > 0 ? visit.say(messages.remarked, { remarked }) : visit.say(words.saved);
      return redirectSaying(visit, await placeOfPart(visit, question.examId, id), outcome);
    }),
  });
}

export default function EditQuestion(): ReactElement {
  const say = useSay();
  const kinds = useOptions()(QUESTION_KINDS, questionKindNames);
  const { exam, question } = useLoaderData<typeof loader>();
  const options = question?.kind === "trueOrFalse" ? "" : question?.options.map(labelled).join("\n");
  return (
    <Page
      title={say(question ? messages.edit : messages.add)}
      back={{ to: editingLink(exam.id), label: say(words.backTo, exam) }}
    >
      <PostForm
        intent="save"
        hidden={{ examId: exam.id, id: question?.id ?? "" }}
        className="card max-w-3xl space-y-4 p-5"
      >
        <Choices name="kind" label={say(words.kind)} options={kinds} defaultValue={question?.kind ?? "single"} />
        <TextArea name="stem" label={say(words.stem)} defaultValue={question?.stem} />
        <TextArea
          name="options"
          label={say(messages.options)}
          hint={say(messages.optionsHint)}
          rows={5}
          defaultValue={options}
        />
        <TextField
          name="answer"
          label={say(words.answer)}
          hint={say(messages.answerHint)}
          defaultValue={question ? answerOf(question) : ""}
          autoComplete="off"
        />
        <TextArea
          name="explanation"
          label={say(words.explanation)}
          hint={say(messages.explanationHint)}
          defaultValue={question?.explanation}
          isOptional
        />
        {question && <SeenVersion version={question.version} />}
        <button type="submit" className="button button-primary">
          {say(common.save)}
        </button>
      </PostForm>
    </Page>
  );
}
