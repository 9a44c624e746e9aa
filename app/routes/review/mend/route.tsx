import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { waitBriefly } from "#app/request/brief-wait.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { isPending } from "#contract/common/findings.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { findingAnchor } from "#contract/review/documents/values.ts";
import type { MendingPage } from "#contract/review/mending/endpoints.ts";
import { mendingLink } from "#contract/review/mending/values.ts";
import { AnalysisProblems, AnalysisProgress } from "../findings/analysis-state.tsx";
import { hasResult, type View } from "../findings/view.ts";
import { messages } from "./messages.ts";
import { ProblemList } from "./problem-list.tsx";
import { AstrayEdits, MadeCard, PROGRESS_ANCHOR, ProgressCard } from "./progress-cards.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.mend);

/** Most versions are reviewed within this, and so open with their result. */
const BRIEF_WAIT_MS = 5000;

type Data = { record: View["record"]; page: MendingPage };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services, language } = context;
  const id = subjectOf(context);
  const { query } = queryOf(context, api.mending.page.input.omit({ id: true }));
  const { outline: _outline, ...record } = await services.call(api.documents.record, { id });
  const problems = record.problems.map((problem) => wordNotice(problem, language));
  return json({
    record: { ...record, problems, frozen: null, leftToReviewer: [] },
    page: await services.call(api.mending.page, { ...query, id }),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, url } = context;
  const { accept, edit, keep, undo, finish } = api.mending;
  const goTo = (finding: string | null): TypedResponse<never> =>
    redirect(finding ? addressWith(url, { finding }, findingAnchor(finding)) : addressWith(url, {}, PROGRESS_ANCHOR));
  const stay = (): TypedResponse<never> => goTo(url.searchParams.get("finding"));
  return submit(context, {
    accept: intent(accept.input, async (target) => goTo((await services.call(accept, target)).nextId)),
    keep: intent(keep.input, async (keeping) => goTo((await services.call(keep, keeping)).nextId)),
    edit: intent(edit.input, (editing) => services.call(edit, editing).then(stay)),
    undo: intent(undo.input, (target) => services.call(undo, target).then(stay)),
    finish: intent(finish.input, async (finishing) => {
      const { documentId } = await services.call(finish, finishing);
      const progress = services.stream(api.files.watchProgress, { ids: [documentId] });
      await waitBriefly(progress[Symbol.asyncIterator](), BRIEF_WAIT_MS);
      return redirect(mendingLink(documentId));
    }),
  });
}

export default function Mend(): ReactElement {
  const t = useT();
  const { record, page } = useLoaderData<Data>();
  const { id: documentId, status } = record;
  return (
    <DocumentPage record={record} screen="mend">
      <div className="max-w-5xl space-y-4">
        {record.isSuperseded && !page.successorId && (
          <Callout tone="note">
            <Link to={`/versions?id=${documentId}#versions`} className="link">
              {t(messages.superseded)}
            </Link>
          </Callout>
        )}
        {page.isMended && <MadeCard {...record} />}
        {isPending(status) ? <AnalysisProgress record={record} /> : <AnalysisProblems record={record} reading={null} />}
        {hasResult(record) && <AstrayEdits {...page} />}
        {hasResult(record) &&
          (page.problems.length > 0 ? (
            <>
              <ProgressCard {...{ documentId, page }} />
              <ProblemList {...{ documentId, page }} />
            </>
          ) : (
            <Callout tone={status === "reviewed" ? "done" : "note"}>
              {t(status === "reviewed" ? messages.nothing : messages.nothingInPart)}
            </Callout>
          ))}
      </div>
    </DocumentPage>
  );
}
