import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { SheetImportPage } from "#app/components/sheet-import-page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { nothing } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { editingLink, MOST_QUESTIONS } from "#contract/knowledge/learning/values.ts";
import { wordNotice } from "#contract/notices.ts";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";
import { type Judged, Preview } from "./preview.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type Data = { exam: { id: string; title: string }; judged?: Judged; problem?: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { id, title } = await context.services.call(api.teaching.draft, { id: subjectOf(context) });
  const exam = { id, title };
  const fileId = context.url.searchParams.get("fileId");
  if (!fileId) return json({ exam });
  try {
    const upload = { examId: id, fileId };
    const preview = await context.services.call(api.teaching.previewImport, upload);
    const faults = preview.faults.map((fault) => ({ ...fault, what: wordNotice(fault.what, context.language) }));
    return json({ exam, judged: { ...preview, faults, upload } });
  } catch (thrown) {
    return json({ exam, problem: caughtProblem(thrown).problem });
  }
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const intents = {
    upload: intent(nothing, async (_, files) =>
      redirect(addressWith(context.url, { fileId: await sendFile(context, files) })),
    ),
    import: intent(api.teaching.import.input, async (upload) => {
      const outcome = await services.call(api.teaching.import, upload);
      return redirectWithMessage(context, editingLink(upload.examId), t(messages.added, outcome));
    }),
  };
  return submit(context, intents, { files: 1 });
}

export default function ImportQuestions(): ReactElement {
  const t = useT();
  const { exam, judged, problem } = useLoaderData<typeof loader>();
  return (
    <SheetImportPage
      title={t(messages.title)}
      lead={t(messages.lead)}
      back={{ to: editingLink(exam.id), label: t(words.backTo, exam) }}
      template={{ href: "/templates/questions.xlsx", download: t(messages.templateName) }}
      sheet={{ label: t(messages.file), hint: t(messages.fileHint, { most: MOST_QUESTIONS }) }}
      problem={problem}
      preview={judged && <Preview {...judged} />}
    />
  );
}
