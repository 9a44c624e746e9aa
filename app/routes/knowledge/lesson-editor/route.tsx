import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { intent, invalid, submit } from "#app/forms/submit.server.ts";
import { sendEach } from "#app/forms/uploads.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { MAX_FILE_MEGABYTES } from "#contract/common/files/limits.ts";
import { catalogue } from "#contract/common/wording.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Lesson } from "#contract/knowledge/learning/endpoints.ts";
import { editingLink, MOST_LESSON_FILES } from "#contract/knowledge/learning/values.ts";
import { words } from "../learning/words.ts";
import { placeOfPart } from "../offering-editor/place.server.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

const messages = catalogue({
  lesson: { zh: "课时", en: "Lesson" },
  add: { zh: "添加课时", en: "Add a lesson" },
  edit: { zh: "编辑课时", en: "Edit a lesson" },
  body: { zh: "正文", en: "Text" },
  bodyHint: {
    zh: "一行一段。行首写“# ”是小标题，“- ”是列表项，“> ”是示例。单独一行写 [流程图.png]，图片就显示在该处，否则排在文末。",
    en: "Each line is a paragraph. Begin one with “# ” for a heading, “- ” for a list item or “> ” for an example. A line such as [chart.png] places that picture; others follow the text.",
  },
  files: { zh: "添加图片和附件", en: "Add pictures and attachments" },
  filesHint: {
    zh: "最多 {most} 个，每个不超过 {megabytes} MB。PNG、JPEG、GIF 和 BMP 显示为图片，其他文件供下载。如果保存未成功，请重新选择文件。",
    en: "Up to {most} files of {megabytes} MB each. PNG, JPEG, GIF and BMP show as pictures, and others are for download. If the form comes back with an error, choose them again.",
  },
  removeFiles: { zh: "勾选要删除的文件", en: "Tick the files to remove" },
});

export const meta = titled(messages.lesson);

type Data = { course: { id: string; title: string }; lesson: Lesson | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { id, title } = await context.services.call(api.teaching.draft, { id: subjectOf(context) });
  const partId = context.url.searchParams.get("part");
  const lesson = partId ? await context.services.call(api.learning.lesson, { id: partId }) : null;
  return json({ course: { id, title }, lesson });
}

const lessonForm = api.teaching.saveLesson.input.omit({ addedFileIds: true }).extend({ overwrite: ticked });

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const save = intent(lessonForm, async (lesson, files) => {
    const { sent, refused } = await sendEach(context, files, (fileName, content) =>
      services.upload(api.files.upload, { fileName }, content),
    );
    if (refused.length > 0) throw invalid({ files: refused.map(({ name, cause }) => `${name}: ${cause}`).join(" ") });
    const addedFileIds = sent.map(({ fileId }) => fileId);
    const { id } = await services.call(api.teaching.saveLesson, { ...lesson, addedFileIds });
    return redirectWithMessage(context, await placeOfPart(context, lesson.courseId, id), t(words.saved));
  });
  return submit(context, { save }, { files: MOST_LESSON_FILES });
}

export default function EditLesson(): ReactElement {
  const t = useT();
  const { course, lesson } = useLoaderData<typeof loader>();
  return (
    <Page
      title={t(lesson ? messages.edit : messages.add)}
      back={{ to: editingLink(course.id), label: t(words.backTo, course) }}
    >
      <PostForm
        intent="save"
        hidden={{ courseId: course.id, id: lesson?.id ?? "" }}
        isMultipart
        className="card max-w-4xl space-y-4 p-5"
      >
        <TextField name="title" label={t(words.title)} defaultValue={lesson?.title} />
        <TextArea
          name="body"
          label={t(messages.body)}
          hint={t(messages.bodyHint)}
          rows={14}
          defaultValue={lesson?.body}
        />
        {lesson && lesson.files.length > 0 && (
          <Choices
            name="removedFileIds"
            label={t(messages.removeFiles)}
            options={lesson.files.map(({ id, name }) => ({ value: id, label: name }))}
            isMultiple
          />
        )}
        <TextField
          type="file"
          name="files"
          label={t(messages.files)}
          hint={t(messages.filesHint, { most: MOST_LESSON_FILES, megabytes: MAX_FILE_MEGABYTES })}
          multiple
          isOptional
        />
        {lesson && <SeenVersion version={lesson.version} />}
        <button type="submit" className="button button-primary">
          {t(common.save)}
        </button>
      </PostForm>
    </Page>
  );
}
