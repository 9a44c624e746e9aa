import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import { type Particulars, particularsFields } from "#contract/review/particulars/endpoints.ts";
import { particularsLink } from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";
import { ParticularsForm } from "./particulars-form.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.particulars);

const particularsForm = particularsFields.extend({ overwrite: ticked, isCheckedThrough: ticked });

type Data = { record: DocumentRecord; particulars: Particulars; frozen: string | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const id = subjectOf(context);
  const record = await context.services.call(api.documents.record, { id });
  return json({
    record,
    frozen: record.frozen && wordNotice(record.frozen, context.language),
    particulars: await context.services.call(api.particulars.get, { documentId: id }),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    save: intent(particularsForm, async (edit) => {
      await context.services.call(api.particulars.save, edit);
      return redirectWithMessage(context, particularsLink(edit.documentId), context.t(messages.saved));
    }),
  });
}

export default function ReviewParticulars(): ReactElement {
  const t = useT();
  const { record, particulars, frozen } = useLoaderData<typeof loader>();
  const { id, canDecide } = record;
  return (
    <DocumentPage
      record={record}
      screen="particulars"
      lead={frozen ?? t(canDecide ? messages.lead : messages.readOnly)}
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
