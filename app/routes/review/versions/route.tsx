import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { id, says } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { DocumentRecord, Version } from "#contract/review/documents/endpoints.ts";
import { type Compared, Comparison } from "./comparison.tsx";
import { messages } from "./messages.ts";
import { RevisionForm } from "./revision-form.tsx";
import { VersionTable } from "./version-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.versions);

const revisionForm = z.object({ id, noStateSecrets: z.literal("on", says("upload.secretsUnconfirmed")) });

type Data = { record: DocumentRecord; versions: Version[]; compared: Compared | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services, url, language } = context;
  const record = await services.call(api.documents.record, { id: subjectOf(context) });
  const versions = await services.call(api.documents.versions, { id: record.id });
  const earlier = versions.filter(({ revision }) => revision < record.revision).toReversed();
  const chosen = earlier.find((version) => version.id === url.searchParams.get("with"));
  const whole = earlier.filter(({ status }) => status === "reviewed");
  const fallback = earlier.find(({ status }) => status === "partial") ?? earlier[0];
  const candidates = chosen ? [chosen] : whole.length > 0 ? whole : fallback ? [fallback] : [];
  const problems = record.problems.map((problem) => wordNotice(problem, language));
  // A cover note that was uploaded by mistake is passed over, so that it does not hide the findings before it.
  let compared: Compared | null = null;
  for (const original of candidates) {
    const findings = await services.call(api.documents.compare, { originalId: original.id, revisedId: record.id });
    compared = { original, findings, problems };
    if (!findings.isUnlike) break;
  }
  return json({ record, versions, compared });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const revise = intent(revisionForm, async (form, files) => {
    const fileId = await sendFile(context, files);
    const { documentId } = await context.services.call(api.documents.revise, {
      id: form.id,
      fileId,
      noStateSecrets: true,
    });
    return redirect(`/versions?id=${documentId}`);
  });
  return submit(context, { revise }, { files: 1 });
}

export default function Versions(): ReactElement {
  const t = useT();
  const { record, versions, compared } = useLoaderData<Data>();
  return (
    <DocumentPage record={record} screen="versions">
      {compared && <Comparison revised={record} {...compared} />}
      <ListSection id="versions" title={t(messages.versions)}>
        <VersionTable versions={versions} shown={record} original={compared?.original} />
      </ListSection>
      {record.canEdit && <RevisionForm key={record.id} documentId={record.id} />}
    </DocumentPage>
  );
}
