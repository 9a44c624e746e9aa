import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Callout } from "#app/components/callout.tsx";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { isPending } from "#contract/common/findings.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import type { Tender } from "#contract/review/documents/tender-endpoints.ts";
import { AnalysisProgress } from "../findings/analysis-state.tsx";
import { FactsCard } from "./facts-card.tsx";
import { messages } from "./messages.ts";
import { ChecklistCard, ScoringCard } from "./tables.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.tender);

type Data = {
  record: Pick<DocumentRecord, "id" | "title" | "kind" | "status" | "progress" | "canDecide" | "canEdit">;
  frozen: string | null;
  problems: string[];
  tender: Tender | null;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services, language } = context;
  const id = subjectOf(context);
  const { title, kind, status, progress, canDecide, canEdit, frozen, problems } = await services.call(
    api.documents.record,
    {
      id,
    },
  );
  return json({
    record: { id, title, kind, status, progress, canDecide, canEdit },
    frozen: frozen && wordNotice(frozen, language),
    problems: problems.map((problem) => wordNotice(problem, language)),
    ...(await services.call(api.tenders.get, { id })),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    correct: intent(api.tenders.correct.input.extend({ overwrite: ticked }), async (correction) => {
      await context.services.call(api.tenders.correct, correction);
      return redirectWithMessage(context, `/tender?id=${correction.id}`, context.t(messages.saved));
    }),
  });
}

export default function TenderFigures(): ReactElement {
  const t = useT();
  const { record, frozen, problems, tender } = useLoaderData<typeof loader>();
  const { id, status } = record;
  return (
    <DocumentPage record={record} screen="tender" lead={frozen ?? undefined}>
      {isPending(status) ? (
        <AnalysisProgress record={record} />
      ) : tender ? (
        <>
          {status !== "reviewed" && (
            <Callout tone="fault" className="mb-4">
              <p className="font-bold">{t(status === "partial" ? messages.partial : messages.outdated)}</p>
              {problems.join(" ")}
            </Callout>
          )}
          <ChecklistCard id={id} tender={tender} />
          <FactsCard key={`${id} ${tender.version}`} id={id} tender={tender} canSave={record.canDecide && !frozen} />
          {tender.scoring.length > 0 && <ScoringCard id={id} tender={tender} />}
        </>
      ) : (
        <div className="card">
          <EmptyState title={t(messages.unread)}>{t(messages.unreadAdvice)}</EmptyState>
        </div>
      )}
    </DocumentPage>
  );
}
