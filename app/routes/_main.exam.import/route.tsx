import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Announcement } from "#app/components/announcement.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, invalid, submit } from "#app/forms/submit.server.ts";
import { sendEach } from "#app/forms/uploads.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { nothing } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { SHEET_EXTENSIONS } from "#contract/values/formats.ts";
import { editingLink, MOST_QUESTIONS } from "#contract/values/learning.ts";
import { words } from "../_main.exam/words.ts";
import { messages } from "./messages.ts";
import { type Judged, Preview } from "./preview.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type Data = { exam: { id: string; title: string }; judged?: Judged; problem?: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { id, title } = await visit.services.call(api.teaching.draft, { id: subjectOf(visit) });
  const exam = { id, title };
  const fileId = visit.url.searchParams.get("fileId");
  if (!fileId) return json({ exam });
  try {
    const upload = { examId: id, fileId };
    const preview = await visit.services.call(api.teaching.previewImport, upload);
    const faults = preview.faults.map((fault) => ({ ...fault, what: wordNotice(fault.what, visit.language) }));
    return json({ exam, judged: { ...preview, faults, upload } });
  } catch (thrown) {
    return json({ exam, problem: caughtProblem(thrown).problem });
  }
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { services, say } = visit;
  const intents = {
    upload: intent(nothing, async (_, files) => {
      const { sent, refused } = await sendEach(visit, files, (fileName, content) =>
        services.upload(api.files.upload, { fileName }, content),
      );
      if (!sent[0]) throw invalid({ file: refused[0]?.cause ?? say(messages.noFile) });
      return redirect(addressWith(visit.url, sent[0]));
    }),
    import: intent(api.teaching.import.input, async (upload) => {
      const outcome = await services.call(api.teaching.import, upload);
      return redirectSaying(visit, editingLink(upload.examId), say(messages.added, outcome));
    }),
  };
  return submit(visit, intents, { files: 1 });
}

export default function ImportQuestions(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { exam, judged, problem } = useLoaderData<typeof loader>();
  const actions = judged ? (
    <Link to={address({ fileId: undefined })} className="button">
      {say(messages.another)}
    </Link>
  ) : (
    <a href="/templates/questions.xlsx" download={say(messages.templateName)} className="button">
      <Icon name="download" />
      {say(messages.template)}
    </a>
  );
  return (
    <Page
      title={say(messages.title)}
      lead={say(messages.lead)}
      back={{ to: editingLink(exam.id), label: say(words.backTo, exam) }}
      actions={actions}
    >
      {problem && (
        <Announcement tone="fault" occasion={address({})} className="mb-4">
          {problem}
        </Announcement>
      )}
      {judged ? (
        <Preview {...judged} />
      ) : (
        <PostForm intent="upload" isMultipart validatesInBrowser className="card max-w-3xl space-y-4 p-5">
          <TextField
            type="file"
            name="file"
            label={say(messages.file)}
            hint={say(messages.fileHint, { most: MOST_QUESTIONS })}
            accept={SHEET_EXTENSIONS.join(",")}
            required
          />
          <button type="submit" className="button button-primary">
            {say(messages.preview)}
          </button>
        </PostForm>
      )}
    </Page>
  );
}
