import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { titled, useT } from "#app/components/words.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { isPending } from "#contract/common/findings.ts";
import { api } from "#contract/index.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import type { Papers } from "#contract/review/papers/endpoints.ts";
import { messages } from "./messages.ts";
import { AnnotatedCard, FormCard, LetterCard } from "./paper-cards.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(documentScreens.papers);

type Data = { record: DocumentRecord; papers: Papers };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const id = subjectOf(context);
  return json({
    record: await context.services.call(api.documents.record, { id }),
    papers: await context.services.call(api.papers.list, { documentId: id }),
  });
}

export default function DocumentPapers(): ReactElement {
  const t = useT();
  const { record, papers } = useLoaderData<Data>();
  const hasResult = record.parts.length > 0 && !isPending(record.status);
  return (
    <DocumentPage record={record} screen="papers">
      {hasResult ? (
        <div className="space-y-4">
          <LetterCard documentId={record.id} papers={papers} />
          <FormCard isTender={record.kind !== "policy"} documentId={record.id} papers={papers} />
          <AnnotatedCard documentId={record.id} papers={papers} />
        </div>
      ) : (
        <div className="card">
          <EmptyState title={t(messages.notYet)}>{t(messages.notYetAdvice)}</EmptyState>
        </div>
      )}
    </DocumentPage>
  );
}
