import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { SheetImportPage } from "#app/components/sheet-import-page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { nothing } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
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
    upload: intent(nothing, async (_, files) =>
      redirect(addressWith(visit.url, { fileId: await sendFile(visit, files) })),
    ),
    import: intent(api.teaching.import.input, async (upload) => {
      const outcome = await services.call(api.teaching.import, upload);
      return redirectSaying(visit, editingLink(upload.examId), say(messages.added, outcome));
    }),
  };
  return submit(visit, intents, { files: 1 });
}

export default function ImportQuestions(): ReactElement {
  const say = useSay();
  const { exam, judged, problem } = useLoaderData<typeof loader>();
  return (
    <SheetImportPage
      title={say(messages.title)}
      lead={say(messages.lead)}
      back={{ to: editingLink(exam.id), label: say(words.backTo, exam) }}
      template={{ href: "/templates/questions.xlsx", download: say(messages.templateName) }}
      sheet={{ label: say(messages.file), hint: say(messages.fileHint, { most: MOST_QUESTIONS }) }}
      problem={problem}
      preview={judged && <Preview {...judged} />}
    />
  );
}
