import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Callout } from "#app/components/callout.tsx";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { DocumentRecord } from "#contract/endpoints/documents.ts";
import type { Tender } from "#contract/endpoints/tenders.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { isPending } from "#contract/values/review.ts";
import { AnalysisProgress } from "../_main.detail/analysis-state.tsx";
import { FactsCard } from "./facts-card.tsx";
import { messages } from "./messages.ts";
import { ChecklistCard, ScoringCard } from "./tables.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.tender);

type Data = {
  record: Pick<DocumentRecord, "id" | "title" | "kind" | "status" | "progress" | "canDecide">;
  frozen: string | null;
  problems: string[];
  tender: Tender | null;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { services, language } = visit;
  const id = subjectOf(visit);
  const { title, kind, status, progress, canDecide, frozen, problems } = await services.call(api.documents.record, {
    id,
  });
  return json({
    record: { id, title, kind, status, progress, canDecide },
    frozen: frozen && wordNotice(frozen, language),
    problems: problems.map((problem) => wordNotice(problem, language)),
    ...(await services.call(api.tenders.get, { id })),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  return submit(visit, {
    correct: intent(api.tenders.correct.input.extend({ overwrite: ticked }), async (correction) => {
      await visit.services.call(api.tenders.correct, correction);
      return redirectSaying(visit, `/tender?id=${correction.id}`, visit.say(messages.saved));
    }),
  });
}

export default function TenderFigures(): ReactElement {
  const say = useSay();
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
              <p className="font-bold">{say(status === "partial" ? messages.partial : messages.outdated)}</p>
              {problems.join(" ")}
            </Callout>
          )}
          <ChecklistCard id={id} tender={tender} />
          <FactsCard key={`${id} ${tender.version}`} id={id} tender={tender} canSave={record.canDecide && !frozen} />
          {tender.scoring.length > 0 && <ScoringCard id={id} tender={tender} />}
        </>
      ) : (
        <div className="card">
          <EmptyState title={say(messages.unread)}>{say(messages.unreadAdvice)}</EmptyState>
        </div>
      )}
    </DocumentPage>
  );
}
