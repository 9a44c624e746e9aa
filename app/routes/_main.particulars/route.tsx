import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { DocumentRecord } from "#contract/endpoints/documents.ts";
import { type Particulars, particularsFields } from "#contract/endpoints/particulars.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { particularsLink } from "#contract/values/particulars.ts";
import { messages } from "./messages.ts";
import { ParticularsForm } from "./particulars-form.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.particulars);

const particularsForm = particularsFields.extend({ overwrite: ticked, isCheckedThrough: ticked });

type Data = { record: DocumentRecord; particulars: Particulars; frozen: string | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const id = subjectOf(visit);
  const record = await visit.services.call(api.documents.record, { id });
  return json({
    record,
    frozen: record.frozen && wordNotice(record.frozen, visit.language),
    particulars: await visit.services.call(api.particulars.get, { documentId: id }),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  return submit(visit, {
    save: intent(particularsForm, async (edit) => {
      await visit.services.call(api.particulars.save, edit);
      return redirectSaying(visit, particularsLink(edit.documentId), visit.say(messages.saved));
    }),
  });
}

export default function ReviewParticulars(): ReactElement {
  const say = useSay();
  const { record, particulars, frozen } = useLoaderData<typeof loader>();
  const { id, canDecide } = record;
  return (
    <DocumentPage
      record={record}
      screen="particulars"
      lead={frozen ?? say(canDecide ? messages.lead : messages.readOnly)}
    >
      <ParticularsForm
        key={`${id} ${particulars.version}`}
        documentId={id}
        saved={particulars}
        canSave={canDecide && !frozen}
      />
    </DocumentPage>
  );
}
